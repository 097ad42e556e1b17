# Generated from specs/fused/PartitionWindows.yaml. Do not edit.
from ..library.reference._partition_windows_op import in_windows


def PartitionWindows(X, size, **_):
    return in_windows(X, size)
