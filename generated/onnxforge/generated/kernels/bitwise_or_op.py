# Generated from specs/elementwise/BitwiseOr.yaml. Do not edit.
"""The torch kernel of BitwiseOr."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.rules.operands import operand
from ..operators.bitwise_or_op import BitwiseOrRules


def BitwiseOr(A: Any, B: Any, *, opset: int = 18, output_count: int | None = None) -> Any:
    return _run(KernelCall(BitwiseOrRules, {"A": A, "B": B}, opset, output_count))


def _run(call: KernelCall[BitwiseOrRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(operand(node.A, node.B)) | live(operand(node.B, node.A)))
