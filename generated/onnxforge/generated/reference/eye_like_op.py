# Generated from specs/indexing/EyeLike.yaml. Do not edit.
import numpy as np


def EyeLike(input, k, **_):
    return np.eye(len(input), input.shape[1], k)
