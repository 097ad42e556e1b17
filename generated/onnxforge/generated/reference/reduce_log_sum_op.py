# Generated from specs/reduction/ReduceLogSum.yaml. Do not edit.
import numpy as np
from ..library.reference.reduction import axes_to_reduce


def ReduceLogSum(data, axes, keepdims, noop_with_empty_axes, **_):
    return np.log(
        np.sum(
            data, axes_to_reduce(data, axes, noop_with_empty_axes), np.float64,
            keepdims=bool(keepdims),
        )
    )
