# Generated from specs/elementwise/IsInf.yaml. Do not edit.
import numpy as np


def IsInf(X, detect_negative, detect_positive, **_):
    return np.isinf(X) & np.where(
        X.astype(np.float64) > 0, detect_positive != 0, detect_negative != 0
    )
