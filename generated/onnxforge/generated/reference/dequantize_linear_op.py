# Generated from specs/quantization/DequantizeLinear.yaml. Do not edit.
from ..library.reference.quantization import dequantized


def DequantizeLinear(x, x_scale, x_zero_point, axis, block_size, **_):
    return dequantized(x, x_scale, x_zero_point, axis, block_size)
