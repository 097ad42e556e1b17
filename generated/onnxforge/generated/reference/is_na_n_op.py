# Generated from specs/elementwise/IsNaN.yaml. Do not edit.
import numpy as np


def IsNaN(X, **_):
    return np.isnan(X)
