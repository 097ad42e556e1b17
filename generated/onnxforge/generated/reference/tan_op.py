# Generated from specs/elementwise/Tan.yaml. Do not edit.
import numpy as np


def Tan(input, **_):
    return np.tan(input)
