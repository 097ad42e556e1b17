# Generated from specs/activation/Swish.yaml. Do not edit.
"""The NumPy reference of Swish."""

from typing import Any

from ..library.reference.functions import sigmoid


def Swish(*, X: Any, alpha: Any, opset: Any, output_count: Any) -> Any:
    return X * sigmoid(alpha * X)
