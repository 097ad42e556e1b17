# Generated from specs/window/Conv.yaml. Do not edit.
"""The NumPy reference of Conv."""

from typing import Any

from ..library.reference.window import convolve


def Conv(
    *,
    X: Any,
    W: Any,
    B: Any,
    auto_pad: Any,
    dilations: Any,
    group: Any,
    kernel_shape: Any,
    pads: Any,
    strides: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return convolve(X, W, B, strides, pads, dilations, group, auto_pad)
