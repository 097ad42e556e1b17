# Generated from specs/ml/ZipMap.yaml. Do not edit.
import numpy as np


def ZipMap(X, classlabels_int64s, classlabels_strings, **_):
    return [
        dict(zip(classlabels_strings or classlabels_int64s, row, strict=True))
        for row in np.atleast_2d(X)
    ]
