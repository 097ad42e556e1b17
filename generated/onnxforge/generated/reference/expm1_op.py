# Generated from specs/elementwise/Expm1.yaml. Do not edit.
import numpy as np


def Expm1(input, **_):
    return np.expm1(input)
