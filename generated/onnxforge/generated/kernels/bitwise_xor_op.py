# Generated from specs/elementwise/BitwiseXor.yaml. Do not edit.
"""The torch kernel of BitwiseXor."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.rules.operands import operand
from ..operators.bitwise_xor_op import BitwiseXorRules


def BitwiseXor(A: Any, B: Any, *, opset: int = 18, output_count: int | None = None) -> Any:
    return _run(KernelCall(BitwiseXorRules, {"A": A, "B": B}, opset, output_count))


def _run(call: KernelCall[BitwiseXorRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(operand(node.A, node.B)) ^ live(operand(node.B, node.A)))
