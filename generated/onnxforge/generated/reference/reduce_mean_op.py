# Generated from specs/reduction/ReduceMean.yaml. Do not edit.
from ..library.reference._reduce_mean_op import mean
from ..library.reference.reduction import axes_to_reduce


def ReduceMean(data, axes, keepdims, noop_with_empty_axes, **_):
    return (
        data
        if bool(noop_with_empty_axes) and (axes is None or len(axes) == 0)
        else mean(data, axes_to_reduce(data, axes, noop_with_empty_axes), bool(keepdims))
    )
