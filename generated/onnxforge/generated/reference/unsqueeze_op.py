# Generated from specs/shape/Unsqueeze.yaml. Do not edit.
import numpy as np


def Unsqueeze(data, axes, **_):
    return np.expand_dims(data, tuple(axes))
