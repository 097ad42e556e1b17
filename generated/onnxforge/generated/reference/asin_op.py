# Generated from specs/elementwise/Asin.yaml. Do not edit.
import numpy as np


def Asin(input, **_):
    return np.arcsin(input)
