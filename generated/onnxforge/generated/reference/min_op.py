# Generated from specs/elementwise/Min.yaml. Do not edit.
import numpy as np


def Min(data_0, **_):
    return np.minimum.reduce(np.broadcast_arrays(*data_0))
