# Generated from specs/elementwise/Acosh.yaml. Do not edit.
import numpy as np


def Acosh(input, **_):
    return np.arccosh(input)
