# Generated from specs/activation/Elu.yaml. Do not edit.
import numpy as np


def Elu(X, alpha, **_):
    return np.where(X < 0, alpha * np.expm1(X), X)
