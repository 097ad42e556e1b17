# Generated from specs/ml/Scaler.yaml. Do not edit.
import numpy as np


def Scaler(X, offset, scale, **_):
    return (X - np.array(offset or 0)) * np.array(scale or 1)
