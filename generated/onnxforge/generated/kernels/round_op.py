# Generated from specs/elementwise/Round.yaml. Do not edit.
"""The torch kernel of Round."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.round_op import RoundRules


def Round(X: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(RoundRules, {"X": X}, opset, output_count))


def _run(call: KernelCall[RoundRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.X).round())
