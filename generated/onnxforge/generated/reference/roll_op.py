# Generated from specs/fused/Roll.yaml. Do not edit.
import numpy as np


def Roll(X, shifts, axes, **_):
    return np.roll(X, shifts, axes)
