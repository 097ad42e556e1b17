# Generated from specs/shape/Identity.yaml. Do not edit.
"""The NumPy reference of Identity."""

from typing import Any


def Identity(*, input: Any, opset: Any, output_count: Any) -> Any:
    return input
