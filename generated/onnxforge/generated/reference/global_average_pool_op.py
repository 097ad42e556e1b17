# Generated from specs/window/GlobalAveragePool.yaml. Do not edit.
"""The NumPy reference of GlobalAveragePool."""

from typing import Any


def GlobalAveragePool(*, X: Any, opset: Any, output_count: Any) -> Any:
    return X.mean(tuple(range(2, X.ndim)), keepdims=True)
