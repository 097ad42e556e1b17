# Generated from specs/elementwise/Sin.yaml. Do not edit.
"""The torch kernel of Sin."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.sin_op import SinRules


def Sin(input: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(SinRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[SinRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).sin())
