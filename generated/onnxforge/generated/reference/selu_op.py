# Generated from specs/activation/Selu.yaml. Do not edit.
import numpy as np


def Selu(X, alpha, gamma, **_):
    return gamma * np.where(X > 0, X, alpha * np.expm1(X))
