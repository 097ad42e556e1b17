# Generated from specs/activation/LogSoftmax.yaml. Do not edit.
from ..library.reference.reduction import log_probabilities


def LogSoftmax(input, axis, opset, **_):
    return log_probabilities(
        input, tuple(range(axis % input.ndim, input.ndim)) if opset < 13 else (axis,)
    )
