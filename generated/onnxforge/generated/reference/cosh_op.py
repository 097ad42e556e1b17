# Generated from specs/elementwise/Cosh.yaml. Do not edit.
import numpy as np


def Cosh(input, **_):
    return np.cosh(input)
