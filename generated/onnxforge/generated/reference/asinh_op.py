# Generated from specs/elementwise/Asinh.yaml. Do not edit.
import numpy as np


def Asinh(input, **_):
    return np.arcsinh(input)
