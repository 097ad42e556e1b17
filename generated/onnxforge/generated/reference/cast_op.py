# Generated from specs/types/Cast.yaml. Do not edit.
from ..library.reference.casting import cast_array
from onnxforge.core.types import DType


def Cast(input, round_mode, saturate, to, opset, **_):
    return cast_array(
        input, DType(to.lower()) if opset < 6 else DType.from_code(to), saturate, round_mode
    )
