# Generated from specs/microsoft/QuickGelu.yaml. Do not edit.
"""The NumPy reference of QuickGelu."""

from typing import Any

from ..library.reference.functions import sigmoid


def QuickGelu(*, X: Any, alpha: Any, opset: Any, output_count: Any) -> Any:
    return X * sigmoid(alpha * X)
