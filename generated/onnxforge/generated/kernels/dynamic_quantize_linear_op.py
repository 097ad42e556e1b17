# Generated from specs/quantization/DynamicQuantizeLinear.yaml. Do not edit.
"""The torch kernel of DynamicQuantizeLinear."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.quantization import quantize_dynamically
from ..operators.dynamic_quantize_linear_op import DynamicQuantizeLinearRules


def DynamicQuantizeLinear(x: Any, *, opset: int = 11, output_count: int | None = None) -> Any:
    return _run(KernelCall(DynamicQuantizeLinearRules, {"x": x}, opset, output_count))


def _run(call: KernelCall[DynamicQuantizeLinearRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(quantize_dynamically(live(node.x)))
