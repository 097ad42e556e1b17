# Generated from specs/indexing/NonZero.yaml. Do not edit.
import numpy as np


def NonZero(X, **_):
    return np.argwhere(X.astype(bool)).T
