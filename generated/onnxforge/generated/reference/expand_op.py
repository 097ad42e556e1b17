# Generated from specs/shape/Expand.yaml. Do not edit.
import numpy as np


def Expand(input, shape, **_):
    return np.broadcast_to(input, np.broadcast_shapes(input.shape, shape))
