# Generated from specs/shape/Shape.yaml. Do not edit.
import numpy as np


def Shape(data, end, start, **_):
    return np.array(data.shape[start:end], np.int64)
