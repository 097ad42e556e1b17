# Generated from specs/window/ConvTranspose.yaml. Do not edit.
from ..library.reference.window import convolve_transposed


def ConvTranspose(
    X, W, B, auto_pad, dilations, group, output_padding, output_shape, pads, strides, **_
):
    return convolve_transposed(
        X, W, B, strides, pads, dilations, group, auto_pad, output_padding, output_shape
    )
