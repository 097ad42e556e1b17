# Generated from specs/experimental/ScaledTanh.yaml. Do not edit.
import numpy as np


def ScaledTanh(input, alpha, beta, **_):
    return alpha * np.tanh(beta * input)
