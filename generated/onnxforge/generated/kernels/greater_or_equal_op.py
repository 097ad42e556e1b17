# Generated from specs/elementwise/GreaterOrEqual.yaml. Do not edit.
"""The torch kernel of GreaterOrEqual."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.rules.operands import operand
from ..operators.greater_or_equal_op import GreaterOrEqualRules


def GreaterOrEqual(A: Any, B: Any, *, opset: int = 16, output_count: int | None = None) -> Any:
    return _run(KernelCall(GreaterOrEqualRules, {"A": A, "B": B}, opset, output_count))


def _run(call: KernelCall[GreaterOrEqualRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(operand(node.A, node.B)) >= live(operand(node.B, node.A)))
