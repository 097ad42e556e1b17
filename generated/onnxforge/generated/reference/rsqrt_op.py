# Generated from specs/fused/Rsqrt.yaml. Do not edit.
import numpy as np


def Rsqrt(X, **_):
    return 1 / np.sqrt(X)
