# Generated from specs/elementwise/Atanh.yaml. Do not edit.
import numpy as np


def Atanh(input, **_):
    return np.arctanh(input)
