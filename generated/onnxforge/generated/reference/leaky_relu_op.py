# Generated from specs/activation/LeakyRelu.yaml. Do not edit.
import numpy as np


def LeakyRelu(X, alpha, **_):
    return np.where(X < 0, alpha * X, X)
