# Generated from specs/types/Cast.yaml by `onnxforge generate`. Do not edit.
"""The NumPy reference of Cast."""

from typing import Any

from onnxforge.core.types import DType


def Cast(
    *, input: Any, round_mode: Any, saturate: Any, to: Any, opset: Any, output_count: Any
) -> Any:
    return input.astype((DType(to.lower()) if isinstance(to, str) else DType.from_code(to)).numpy)
