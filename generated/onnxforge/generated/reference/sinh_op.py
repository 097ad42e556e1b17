# Generated from specs/elementwise/Sinh.yaml. Do not edit.
import numpy as np


def Sinh(input, **_):
    return np.sinh(input)
