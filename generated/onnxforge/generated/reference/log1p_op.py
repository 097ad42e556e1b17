# Generated from specs/elementwise/Log1p.yaml. Do not edit.
import numpy as np


def Log1p(input, **_):
    return np.log1p(input)
