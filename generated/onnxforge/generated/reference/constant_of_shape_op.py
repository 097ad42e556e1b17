# Generated from specs/shape/ConstantOfShape.yaml. Do not edit.
import numpy as np


def ConstantOfShape(input, value, **_):
    return np.zeros(input) if value is None else np.broadcast_to(value.reshape(()), input)
