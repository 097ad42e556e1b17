# Generated from specs/types/BitCast.yaml. Do not edit.
from ..library.reference._bit_cast_op import reinterpreted
from onnxforge.core.types import DType


def BitCast(input, to, **_):
    return reinterpreted(input, DType.from_code(to))
