# Generated from specs/elementwise/Atan.yaml. Do not edit.
import numpy as np


def Atan(input, **_):
    return np.arctan(input)
