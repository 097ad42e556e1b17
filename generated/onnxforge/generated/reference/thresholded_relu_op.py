# Generated from specs/activation/ThresholdedRelu.yaml. Do not edit.
import numpy as np


def ThresholdedRelu(X, alpha, **_):
    return np.where(np.greater(X, alpha), X, 0)
