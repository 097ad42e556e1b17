# Generated from specs/quantization/ConvInteger.yaml. Do not edit.
"""The torch kernel of ConvInteger."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.quantization import integer_conv
from ..library.rules.quantization import zero_point_of
from ..operators.conv_integer_op import ConvIntegerRules


def ConvInteger(
    x: Any,
    w: Any,
    x_zero_point: Any | None = None,
    w_zero_point: Any | None = None,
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
            ConvIntegerRules,
            {
                "x": x,
                "w": w,
                "x_zero_point": x_zero_point,
                "w_zero_point": w_zero_point,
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


def _run(call: KernelCall[ConvIntegerRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        integer_conv(
            live(node.x),
            live(node.w),
            live(zero_point_of(node.x_zero_point)),
            live(zero_point_of(node.w_zero_point)),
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
