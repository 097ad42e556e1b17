# Generated from specs/types/CastLike.yaml. Do not edit.
from ..library.reference.casting import cast_array
from onnxforge.core.types import DType


def CastLike(input, target_type, round_mode, saturate, **_):
    return cast_array(input, DType.of(target_type), saturate, round_mode)
