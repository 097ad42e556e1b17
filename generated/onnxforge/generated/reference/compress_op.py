# Generated from specs/indexing/Compress.yaml. Do not edit.
import numpy as np


def Compress(input, condition, axis, **_):
    return np.compress(condition[: input.size if axis is None else input.shape[axis]], input, axis)
