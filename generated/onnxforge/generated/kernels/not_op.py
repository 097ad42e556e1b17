# Generated from specs/elementwise/Not.yaml. Do not edit.
"""The torch kernel of Not."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.not_op import NotRules


def Not(X: Any, *, opset: int = 1, output_count: int | None = None) -> Any:
    return _run(KernelCall(NotRules, {"X": X}, opset, output_count))


def _run(call: KernelCall[NotRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(~live(node.X))
