# Generated from specs/activation/PRelu.yaml. Do not edit.
import numpy as np


def PRelu(X, slope, opset, **_):
    return np.where(
        X < 0,
        X * (slope.reshape(-1, *[1] * (X.ndim - 2)) if opset < 7 and slope.ndim == 1 else slope),
        X,
    )
