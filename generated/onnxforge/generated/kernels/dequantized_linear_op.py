# Generated from specs/fused/DequantizedLinear.yaml. Do not edit.
import torch.nn.functional as F
from ..library.kernels.quantization import dequantize_linear
from ..operators.dequantized_linear_op import DequantizedLinearRules
from onnxforge.rules.kernel_call import begin
from typing import Any


def DequantizedLinear(
    X: Any, weight: Any, scale: Any, zero_point: Any = None, bias: Any = None,
    bias_scale: Any = None, *, block_size: int | None = None, transposed: int | None = None,
    opset: int = 1, output_count: int | None = None,
) -> Any:
    node, call = begin(DequantizedLinearRules, locals())
    return call.finish(
        F.linear(
            call(node.X),
            dequantize_linear(
                call(node.weight), call(node.scale), zero_point=call(node.zero_point),
                axis=call(node.let_axis), block_size=call(node.block_size),
            ).transpose(0, call(1 - node.transposed)),
            bias=call(node.bias)
            if node.bias_scale is None
            else dequantize_linear(call(node.bias), call(node.bias_scale), axis=0),
        )
    )
