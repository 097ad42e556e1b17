# Generated from specs/elementwise/Max.yaml. Do not edit.
import numpy as np


def Max(data_0, **_):
    return np.maximum.reduce(np.broadcast_arrays(*data_0))
