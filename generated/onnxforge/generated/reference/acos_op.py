# Generated from specs/elementwise/Acos.yaml. Do not edit.
import numpy as np


def Acos(input, **_):
    return np.arccos(input)
