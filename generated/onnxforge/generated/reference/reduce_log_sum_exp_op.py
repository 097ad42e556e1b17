# Generated from specs/reduction/ReduceLogSumExp.yaml. Do not edit.
from ..library.reference.reduction import axes_to_reduce, log_sum_exp


def ReduceLogSumExp(data, axes, keepdims, noop_with_empty_axes, **_):
    return log_sum_exp(data, axes_to_reduce(data, axes, noop_with_empty_axes), keepdims)
