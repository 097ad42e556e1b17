# Generated from specs/quantization/DequantizePacked.yaml. Do not edit.
from ..library.reference._dequantize_packed_op import decoded_by_onnx


def DequantizePacked(x, format, shape, **_):
    return decoded_by_onnx(x, format, shape)
