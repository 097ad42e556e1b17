# Generated from specs/activation/HardSigmoid.yaml. Do not edit.
import numpy as np


def HardSigmoid(X, alpha, beta, **_):
    return np.clip(alpha * X + beta, 0, 1)
