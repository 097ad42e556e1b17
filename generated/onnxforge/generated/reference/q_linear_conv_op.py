# Generated from specs/quantization/QLinearConv.yaml. Do not edit.
from ..library.reference.quantization import code_convolution, rescaled


def QLinearConv(
    x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point, B, auto_pad,
    dilations, group, pads, strides, **_,
):
    return rescaled(
        code_convolution(
            x, w, x_zero_point, w_zero_point, B, strides, pads, dilations, group, auto_pad
        ),
        x_scale, w_scale.reshape(-1, *[1] * (w.ndim - 2)), y_scale, y_zero_point,
    )
