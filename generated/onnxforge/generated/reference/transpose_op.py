# Generated from specs/shape/Transpose.yaml. Do not edit.
"""The NumPy reference of Transpose."""

from typing import Any


def Transpose(*, data: Any, perm: Any, opset: Any, output_count: Any) -> Any:
    return data.transpose(perm or None)
