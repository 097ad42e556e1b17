# Generated from specs/microsoft/FastGelu.yaml. Do not edit.
"""The NumPy reference of FastGelu."""

from typing import Any

from ..library.reference.functions import gelu


def FastGelu(*, X: Any, bias: Any, opset: Any, output_count: Any) -> Any:
    return gelu(X if bias is None else X + bias, approximate=True)
