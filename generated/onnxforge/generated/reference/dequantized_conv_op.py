# Generated from specs/fused/DequantizedConv.yaml. Do not edit.
from ..library.reference.quantization import dequantized
from ..library.reference.window import convolve


def DequantizedConv(
    X, W, scale, zero_point, B, bias_scale, auto_pad, dilations, group, pads, strides, **_
):
    return convolve(
        X, dequantized(W, scale, zero_point, 0, 0),
        B if bias_scale is None else dequantized(B, bias_scale, None, 0, 0), strides, pads,
        dilations, group, auto_pad,
    )
