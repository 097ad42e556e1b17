# Generated from specs/microsoft/BiasGelu.yaml. Do not edit.
"""The NumPy reference of BiasGelu."""

from typing import Any

from ..library.reference.functions import gelu


def BiasGelu(*, A: Any, B: Any, opset: Any, output_count: Any) -> Any:
    return gelu(A + B)
