# Generated from specs/elementwise/BitwiseNot.yaml. Do not edit.
"""The torch kernel of BitwiseNot."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.bitwise_not_op import BitwiseNotRules


def BitwiseNot(X: Any, *, opset: int = 18, output_count: int | None = None) -> Any:
    return _run(KernelCall(BitwiseNotRules, {"X": X}, opset, output_count))


def _run(call: KernelCall[BitwiseNotRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(~live(node.X))
