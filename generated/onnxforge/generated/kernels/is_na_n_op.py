# Generated from specs/elementwise/IsNaN.yaml. Do not edit.
"""The torch kernel of IsNaN."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.is_na_n_op import IsNaNRules


def IsNaN(X: Any, *, opset: int = 20, output_count: int | None = None) -> Any:
    return _run(KernelCall(IsNaNRules, {"X": X}, opset, output_count))


def _run(call: KernelCall[IsNaNRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.X).isnan())
