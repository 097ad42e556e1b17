# Generated from specs/elementwise/Where.yaml. Do not edit.
import numpy as np


def Where(condition, X, Y, **_):
    return np.where(condition, X, Y)
