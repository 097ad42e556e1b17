# Generated from specs/elementwise/BitwiseXor.yaml by `onnxforge generate`. Do not edit.
"""The NumPy reference of BitwiseXor."""

from typing import Any


def BitwiseXor(*, A: Any, B: Any, opset: Any, output_count: Any) -> Any:
    return A ^ B
