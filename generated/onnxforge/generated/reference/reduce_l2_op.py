# Generated from specs/reduction/ReduceL2.yaml. Do not edit.
import numpy as np
from ..library.reference.reduction import axes_to_reduce


def ReduceL2(data, axes, keepdims, noop_with_empty_axes, **_):
    return np.sqrt(
        np.sum(
            np.square(data, dtype=np.float64), axes_to_reduce(data, axes, noop_with_empty_axes),
            keepdims=bool(keepdims),
        )
    )
