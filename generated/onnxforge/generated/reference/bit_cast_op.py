# Generated from specs/types/BitCast.yaml. Do not edit.
"""The NumPy reference of BitCast."""

from typing import Any

from onnxforge.core.types import DType

from ..library.reference._bit_cast_op import reinterpreted


def BitCast(*, input: Any, to: Any, opset: Any, output_count: Any) -> Any:
    return reinterpreted(input, DType.from_code(to))
