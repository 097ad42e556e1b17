# Generated from specs/reduction/ReduceMin.yaml. Do not edit.
from ..library.reference.reduction import axes_to_reduce, extreme_over


def ReduceMin(data, axes, keepdims, noop_with_empty_axes, **_):
    return extreme_over(
        data, axes_to_reduce(data, axes, noop_with_empty_axes), keepdims, largest=False
    )
