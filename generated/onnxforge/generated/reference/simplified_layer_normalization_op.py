# Generated from specs/microsoft/SimplifiedLayerNormalization.yaml. Do not edit.
import numpy as np


def SimplifiedLayerNormalization(X, scale, axis, epsilon, **_):
    let_squares = lambda: np.mean(X * X, tuple(range(axis % X.ndim, X.ndim)), keepdims=True)
    return (X / np.sqrt(let_squares() + epsilon) * scale, 1 / np.sqrt(let_squares() + epsilon))
