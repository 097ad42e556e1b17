# Generated from specs/reduction/ReduceL1.yaml. Do not edit.
import numpy as np
from ..library.reference.reduction import axes_to_reduce


def ReduceL1(data, axes, keepdims, noop_with_empty_axes, **_):
    return np.sum(
        np.abs(data), axes_to_reduce(data, axes, noop_with_empty_axes), keepdims=bool(keepdims)
    )
