# Generated from specs/elementwise/Exp.yaml. Do not edit.
import numpy as np


def Exp(input, **_):
    return np.exp(input)
