# Generated from specs/types/CastLike.yaml. Do not edit.
"""The NumPy reference of CastLike."""

from typing import Any

from onnxforge.core.types import DType

from ..library.reference.casting import cast_array


def CastLike(
    *, input: Any, target_type: Any, round_mode: Any, saturate: Any, opset: Any, output_count: Any
) -> Any:
    return cast_array(input, DType.of(target_type), saturate, round_mode)
