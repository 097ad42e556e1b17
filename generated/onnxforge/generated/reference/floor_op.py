# Generated from specs/elementwise/Floor.yaml. Do not edit.
import numpy as np


def Floor(X, **_):
    return np.floor(X)
