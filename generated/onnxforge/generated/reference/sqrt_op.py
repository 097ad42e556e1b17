# Generated from specs/elementwise/Sqrt.yaml. Do not edit.
import numpy as np


def Sqrt(X, **_):
    return np.sqrt(X)
