# Generated from specs/elementwise/Sign.yaml. Do not edit.
import numpy as np


def Sign(input, **_):
    return np.sign(input)
