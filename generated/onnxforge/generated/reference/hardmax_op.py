# Generated from specs/activation/Hardmax.yaml. Do not edit.
"""The NumPy reference of Hardmax."""

from typing import Any

from ..library.reference._hardmax_op import first_maximum


def Hardmax(*, input: Any, axis: Any, opset: Any, output_count: Any) -> Any:
    return first_maximum(input, axis, flatten=opset < 13)
