# Generated from specs/qlinear/DequantizeLinear.yaml. Do not edit.
from ..library.reference.quantization import dequantized


def DequantizeLinear(x, x_scale, x_zero_point, axis, **_):
    return dequantized(x, x_scale, x_zero_point, axis)
