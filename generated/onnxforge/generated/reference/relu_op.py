# Generated from specs/activation/Relu.yaml. Do not edit.
import numpy as np


def Relu(X, **_):
    return np.maximum(X, np.zeros((), X.dtype))
