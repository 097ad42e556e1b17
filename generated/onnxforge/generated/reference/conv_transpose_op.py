# Generated from specs/window/ConvTranspose.yaml. Do not edit.
"""The NumPy reference of ConvTranspose."""

from typing import Any

from ..library.reference.window import convolve_transposed


def ConvTranspose(
    *,
    X: Any,
    W: Any,
    B: Any,
    auto_pad: Any,
    dilations: Any,
    group: Any,
    kernel_shape: Any,
    output_padding: Any,
    output_shape: Any,
    pads: Any,
    strides: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return convolve_transposed(
        X, W, B, strides, pads, dilations, group, auto_pad, output_padding, output_shape
    )
