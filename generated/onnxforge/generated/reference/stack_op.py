# Generated from specs/fused/Stack.yaml. Do not edit.
import numpy as np


def Stack(inputs, axis, **_):
    return np.stack(inputs, axis)
