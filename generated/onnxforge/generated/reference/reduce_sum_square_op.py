# Generated from specs/reduction/ReduceSumSquare.yaml. Do not edit.
import numpy as np
from ..library.reference.reduction import axes_to_reduce


def ReduceSumSquare(data, axes, keepdims, noop_with_empty_axes, **_):
    return np.sum(
        data * data, axes_to_reduce(data, axes, noop_with_empty_axes), keepdims=bool(keepdims)
    )
