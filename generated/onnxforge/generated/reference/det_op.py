# Generated from specs/linear/Det.yaml. Do not edit.
import numpy as np


def Det(X, **_):
    return np.linalg.det(X)
