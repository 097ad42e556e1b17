# Generated from specs/elementwise/LessOrEqual.yaml. Do not edit.
"""The torch kernel of LessOrEqual."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.rules.operands import operand
from ..operators.less_or_equal_op import LessOrEqualRules


def LessOrEqual(A: Any, B: Any, *, opset: int = 16, output_count: int | None = None) -> Any:
    return _run(KernelCall(LessOrEqualRules, {"A": A, "B": B}, opset, output_count))


def _run(call: KernelCall[LessOrEqualRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(operand(node.A, node.B)) <= live(operand(node.B, node.A)))
