# Generated from specs/experimental/ParametricSoftplus.yaml. Do not edit.
import numpy as np


def ParametricSoftplus(X, alpha, beta, **_):
    return alpha * np.logaddexp(beta * X, 0)
