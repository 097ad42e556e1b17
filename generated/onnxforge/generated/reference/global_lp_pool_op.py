# Generated from specs/window/GlobalLpPool.yaml. Do not edit.
import numpy as np


def GlobalLpPool(X, p, **_):
    return np.sum(np.abs(X) ** p, tuple(range(2, X.ndim)), keepdims=True) ** (1 / p)
