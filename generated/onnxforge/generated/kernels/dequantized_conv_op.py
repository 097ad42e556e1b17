# Generated from specs/fused/DequantizedConv.yaml. Do not edit.
from ..library.kernels.quantization import dequantize_linear
from ..library.kernels.window import conv
from ..operators.dequantized_conv_op import DequantizedConvRules
from collections.abc import Sequence
from onnxforge.rules.kernel_call import begin
from typing import Any


def DequantizedConv(
    X: Any, W: Any, scale: Any, zero_point: Any = None, B: Any = None, bias_scale: Any = None, *,
    auto_pad: str | None = None, dilations: Sequence[int] | None = None, group: int | None = None,
    kernel_shape: Sequence[int] | None = None, pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None, opset: int = 1, output_count: int | None = None,
) -> Any:
    node, call = begin(DequantizedConvRules, locals())
    return call.finish(
        conv(
            call(node.X),
            dequantize_linear(
                call(node.W), call(node.scale), zero_point=call(node.zero_point), axis=0
            ),
            call(node.B)
            if node.bias_scale is None
            else dequantize_linear(call(node.B), call(node.bias_scale), axis=0),
            strides=call(node.strides), pads=call(node.pads), dilations=call(node.dilations),
            groups=call(node.group), auto_pad=call(node.auto_pad),
        )
    )
