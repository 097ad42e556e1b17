# Generated from specs/ml/ArrayFeatureExtractor.yaml. Do not edit.
import numpy as np


def ArrayFeatureExtractor(X, Y, **_):
    return np.take(np.atleast_2d(X), Y.ravel(), -1)
