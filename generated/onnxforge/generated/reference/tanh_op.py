# Generated from specs/activation/Tanh.yaml. Do not edit.
import numpy as np


def Tanh(input, **_):
    return np.tanh(input)
