# Generated from specs/qlinear/QuantizeLinear.yaml. Do not edit.
from ..library.reference.quantization import quantized


def QuantizeLinear(x, y_scale, y_zero_point, axis, **_):
    return quantized(x, y_scale, y_zero_point, axis)
