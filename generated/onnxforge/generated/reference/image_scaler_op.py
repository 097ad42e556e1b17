# Generated from specs/experimental/ImageScaler.yaml. Do not edit.
import numpy as np


def ImageScaler(input, scale, bias, **_):
    return input * scale + np.reshape(bias or 0, (-1, 1, 1))
