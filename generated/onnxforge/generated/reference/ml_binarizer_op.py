# Generated from specs/ml/Binarizer.yaml. Do not edit.
import numpy as np


def Binarizer(X, threshold, **_):
    return X.astype(np.float64) > threshold
