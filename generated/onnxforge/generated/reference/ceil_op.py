# Generated from specs/elementwise/Ceil.yaml. Do not edit.
import numpy as np


def Ceil(X, **_):
    return np.ceil(X)
