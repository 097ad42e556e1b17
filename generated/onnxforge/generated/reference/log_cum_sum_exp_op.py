# Generated from specs/reduction/LogCumSumExp.yaml. Do not edit.
import numpy as np


def LogCumSumExp(X, axis, **_):
    return np.logaddexp.accumulate(X, axis)
