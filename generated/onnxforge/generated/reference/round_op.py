# Generated from specs/elementwise/Round.yaml. Do not edit.
import numpy as np


def Round(X, **_):
    return np.rint(X)
