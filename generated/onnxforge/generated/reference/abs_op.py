# Generated from specs/elementwise/Abs.yaml. Do not edit.
import numpy as np


def Abs(X, **_):
    return np.abs(X)
