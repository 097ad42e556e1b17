# Generated from specs/linear/MatMul.yaml. Do not edit.
"""The NumPy reference of MatMul."""

from typing import Any


def MatMul(*, A: Any, B: Any, opset: Any, output_count: Any) -> Any:
    return A @ B
