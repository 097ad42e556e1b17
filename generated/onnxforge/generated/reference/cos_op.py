# Generated from specs/elementwise/Cos.yaml. Do not edit.
import numpy as np


def Cos(input, **_):
    return np.cos(input)
