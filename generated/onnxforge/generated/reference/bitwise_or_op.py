# Generated from specs/elementwise/BitwiseOr.yaml. Do not edit.
"""The NumPy reference of BitwiseOr."""

from typing import Any


def BitwiseOr(*, A: Any, B: Any, opset: Any, output_count: Any) -> Any:
    return A | B
