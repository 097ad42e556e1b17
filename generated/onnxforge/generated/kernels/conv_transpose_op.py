# Generated from specs/window/ConvTranspose.yaml. Do not edit.
"""The torch kernel of ConvTranspose."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.window import conv_transpose
from ..operators.conv_transpose_op import ConvTransposeRules


def ConvTranspose(
    X: Any,
    W: Any,
    B: Any | None = None,
    *,
    auto_pad: str | None = None,
    dilations: Sequence[int] | None = None,
    group: int | None = None,
    kernel_shape: Sequence[int] | None = None,
    output_padding: Sequence[int] | None = None,
    output_shape: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            ConvTransposeRules,
            {
                "X": X,
                "W": W,
                "B": B,
                "auto_pad": auto_pad,
                "dilations": dilations,
                "group": group,
                "kernel_shape": kernel_shape,
                "output_padding": output_padding,
                "output_shape": output_shape,
                "pads": pads,
                "strides": strides,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[ConvTransposeRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        conv_transpose(
            live(node.X),
            live(node.W),
            live(node.B),
            strides=live(node.strides),
            pads=live(node.pads),
            dilations=live(node.dilations),
            groups=live(node.group),
            auto_pad=live(node.auto_pad),
            output_padding=live(node.output_padding),
            output_shape=live(node.output_shape),
        )
    )
