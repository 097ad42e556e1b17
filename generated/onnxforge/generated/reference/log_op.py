# Generated from specs/elementwise/Log.yaml. Do not edit.
import numpy as np


def Log(input, **_):
    return np.log(input)
