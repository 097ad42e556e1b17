# Generated from specs/activation/Celu.yaml. Do not edit.
import numpy as np


def Celu(X, alpha, **_):
    return np.maximum(X, 0) + np.minimum(alpha * np.expm1(X / alpha), 0)
