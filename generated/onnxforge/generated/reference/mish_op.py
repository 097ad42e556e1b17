# Generated from specs/activation/Mish.yaml. Do not edit.
import numpy as np


def Mish(X, **_):
    return X * np.tanh(np.logaddexp(X, 0))
