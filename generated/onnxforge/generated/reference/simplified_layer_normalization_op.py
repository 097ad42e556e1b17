# Generated from specs/microsoft/SimplifiedLayerNormalization.yaml. Do not edit.
"""The NumPy reference of SimplifiedLayerNormalization."""

from typing import Any

import numpy as np


def SimplifiedLayerNormalization(
    *, X: Any, scale: Any, axis: Any, epsilon: Any, stash_type: Any, opset: Any, output_count: Any
) -> Any:
    return (
        X
        / np.sqrt(np.mean(X * X, tuple(range(axis % X.ndim, X.ndim)), keepdims=True) + epsilon)
        * scale,
        1 / np.sqrt(np.mean(X * X, tuple(range(axis % X.ndim, X.ndim)), keepdims=True) + epsilon),
    )
