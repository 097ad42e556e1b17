# Generated from specs/quantization/Pack.yaml. Do not edit.
from ..library.reference.packing import packed_rows
from onnxforge.core.types import DType


def Pack(X, axis, bits, group_size, output_type, radix, **_):
    return packed_rows(X, radix or 2**bits, group_size or 1, axis, DType.from_code(output_type))
