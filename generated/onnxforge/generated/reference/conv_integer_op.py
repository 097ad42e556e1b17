# Generated from specs/quantization/ConvInteger.yaml. Do not edit.
from ..library.reference.quantization import code_convolution


def ConvInteger(x, w, x_zero_point, w_zero_point, auto_pad, dilations, group, pads, strides, **_):
    return code_convolution(
        x, w, x_zero_point, w_zero_point, None, strides, pads, dilations, group, auto_pad
    )
