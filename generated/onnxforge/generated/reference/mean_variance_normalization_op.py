# Generated from specs/normalization/MeanVarianceNormalization.yaml. Do not edit.
"""The NumPy reference of MeanVarianceNormalization."""

from typing import Any


def MeanVarianceNormalization(
    *, X: Any, axes: Any, epsilon: Any, opset: Any, output_count: Any
) -> Any:
    return (X - X.mean(tuple(axes) or None, keepdims=True)) / (
        X.std(tuple(axes) or None, keepdims=True) + epsilon
    )
