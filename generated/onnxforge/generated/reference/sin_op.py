# Generated from specs/elementwise/Sin.yaml. Do not edit.
import numpy as np


def Sin(input, **_):
    return np.sin(input)
