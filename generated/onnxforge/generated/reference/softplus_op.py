# Generated from specs/activation/Softplus.yaml. Do not edit.
import numpy as np


def Softplus(X, **_):
    return np.logaddexp(X, 0)
