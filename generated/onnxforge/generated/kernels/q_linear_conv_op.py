# Generated from specs/quantization/QLinearConv.yaml. Do not edit.
"""The torch kernel of QLinearConv."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.quantization import quantized_conv
from ..library.rules.quantization import zero_point_of
from ..operators.q_linear_conv_op import QLinearConvRules


def QLinearConv(
    x: Any,
    x_scale: Any,
    x_zero_point: Any,
    w: Any,
    w_scale: Any,
    w_zero_point: Any,
    y_scale: Any,
    y_zero_point: Any,
    B: Any | None = None,
    *,
    auto_pad: str | None = None,
    dilations: Sequence[int] | None = None,
    group: int | None = None,
    kernel_shape: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
    opset: int = 10,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            QLinearConvRules,
            {
                "x": x,
                "x_scale": x_scale,
                "x_zero_point": x_zero_point,
                "w": w,
                "w_scale": w_scale,
                "w_zero_point": w_zero_point,
                "y_scale": y_scale,
                "y_zero_point": y_zero_point,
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


def _run(call: KernelCall[QLinearConvRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        quantized_conv(
            live(node.x),
            live(node.w),
            live(node.B),
            scales=(live(node.x_scale), live(node.w_scale), live(node.y_scale)),
            zero_points=(
                live(zero_point_of(node.x_zero_point)),
                live(zero_point_of(node.w_zero_point)),
                live(zero_point_of(node.y_zero_point)),
            ),
            dtype=live(node.find_output("y").dtype),
            groups=live(node.group),
            **live(
                {
                    key: item
                    for key, item in dict(
                        strides=node.strides,
                        pads=node.pads,
                        dilations=node.dilations,
                        auto_pad=node.auto_pad,
                    ).items()
                    if item not in (None, "NOTSET")
                }
            ),
        )
    )
