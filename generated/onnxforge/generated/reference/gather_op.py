# Generated from specs/shape/Gather.yaml. Do not edit.
import numpy as np


def Gather(data, indices, axis, **_):
    return np.take(data, indices, axis)
