# Generated from specs/elementwise/Not.yaml. Do not edit.
"""The NumPy reference of Not."""

from typing import Any


def Not(*, X: Any, opset: Any, output_count: Any) -> Any:
    return ~X
