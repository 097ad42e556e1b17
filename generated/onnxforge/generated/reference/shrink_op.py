# Generated from specs/activation/Shrink.yaml. Do not edit.
"""The NumPy reference of Shrink."""

from typing import Any

from ..library.reference._shrink_op import shrunk


def Shrink(*, input: Any, bias: Any, lambd: Any, opset: Any, output_count: Any) -> Any:
    return shrunk(input, lambd, bias)
