# Generated from specs/activation/Softsign.yaml. Do not edit.
import numpy as np


def Softsign(input, **_):
    return input / (1 + np.abs(input))
