# Generated from specs/fused/MergeWindows.yaml. Do not edit.
from ..library.reference._merge_windows_op import from_windows


def MergeWindows(X, size, height, width, **_):
    return from_windows(X, size, height, width)
