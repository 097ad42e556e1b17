# Generated from specs/microsoft/Gelu.yaml. Do not edit.
"""The NumPy reference of Gelu."""

from typing import Any

from ..library.reference.functions import gelu


def Gelu(*, X: Any, opset: Any, output_count: Any) -> Any:
    return gelu(X)
