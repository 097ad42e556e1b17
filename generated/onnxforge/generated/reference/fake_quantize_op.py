# Generated from specs/fused/FakeQuantize.yaml. Do not edit.
import numpy as np


def FakeQuantize(X, scale, zero_point, low, high, **_):
    return (
        np.fmin(np.fmax(np.rint(X / scale) + np.float32(zero_point), low), high)
        - np.float32(zero_point)
    ) * scale
