# Generated from specs/activation/HardSwish.yaml. Do not edit.
import numpy as np


def HardSwish(X, **_):
    return X * np.clip(X / 6 + 0.5, 0, 1)
