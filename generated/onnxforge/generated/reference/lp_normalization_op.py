# Generated from specs/normalization/LpNormalization.yaml. Do not edit.
import numpy as np


def LpNormalization(input, axis, p, **_):
    let_norm = lambda: np.linalg.norm(input, p, axis, keepdims=True)
    return np.where(let_norm() == 0, 0, input / let_norm())
