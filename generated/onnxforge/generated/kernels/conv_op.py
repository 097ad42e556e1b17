# Generated from specs/window/Conv.yaml. Do not edit.
"""The torch kernel of Conv."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.window import conv
from ..operators.conv_op import ConvRules


def Conv(
    X: Any,
    W: Any,
    B: Any | None = None,
    *,
    auto_pad: str | None = None,
    dilations: Sequence[int] | None = None,
    group: int | None = None,
    kernel_shape: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            ConvRules,
            {
                "X": X,
                "W": W,
                "B": B,
                "auto_pad": auto_pad,
                "dilations": dilations,
                "group": group,
                "kernel_shape": kernel_shape,
                "pads": pads,
                "strides": strides,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[ConvRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        conv(
            live(node.X),
            live(node.W),
            live(node.B),
            strides=live(node.strides),
            pads=live(node.pads),
            dilations=live(node.dilations),
            groups=live(node.group),
            auto_pad=live(node.auto_pad),
        )
    )
