# Generated from specs/fused/RepeatInterleave.yaml. Do not edit.
import numpy as np


def RepeatInterleave(X, repeats, axis, **_):
    return np.repeat(X, repeats, axis)
