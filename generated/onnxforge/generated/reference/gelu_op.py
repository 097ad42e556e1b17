# Generated from specs/activation/Gelu.yaml. Do not edit.
"""The NumPy reference of Gelu."""

from typing import Any

from ..library.reference.functions import gelu


def Gelu(*, X: Any, approximate: Any, opset: Any, output_count: Any) -> Any:
    return gelu(X, approximate == "tanh")
