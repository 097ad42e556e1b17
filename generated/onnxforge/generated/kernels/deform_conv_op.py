# Generated from specs/window/DeformConv.yaml. Do not edit.
"""The torch kernel of DeformConv."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.interpolation import deform_conv
from ..operators.deform_conv_op import DeformConvRules


def DeformConv(
    X: Any,
    W: Any,
    offset: Any,
    B: Any | None = None,
    mask: Any | None = None,
    *,
    dilations: Sequence[int] | None = None,
    group: int | None = None,
    kernel_shape: Sequence[int] | None = None,
    offset_group: int | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            DeformConvRules,
            {
                "X": X,
                "W": W,
                "offset": offset,
                "B": B,
                "mask": mask,
                "dilations": dilations,
                "group": group,
                "kernel_shape": kernel_shape,
                "offset_group": offset_group,
                "pads": pads,
                "strides": strides,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[DeformConvRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        deform_conv(
            live(node.X),
            live(node.W),
            live(node.offset),
            bias=live(node.B),
            mask=live(node.mask),
            strides=live(node.strides),
            pads=live(node.pads),
            dilations=live(node.dilations),
            groups=live(node.group),
            offset_groups=live(node.offset_group),
        )
    )
