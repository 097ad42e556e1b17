# Generated from specs/fused/Silu.yaml. Do not edit.
"""The NumPy reference of Silu."""

from typing import Any

from ..library.reference.functions import sigmoid


def Silu(*, X: Any, opset: Any, output_count: Any) -> Any:
    return X * sigmoid(X)
