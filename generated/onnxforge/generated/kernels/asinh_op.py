# Generated from specs/elementwise/Asinh.yaml. Do not edit.
"""The torch kernel of Asinh."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.asinh_op import AsinhRules


def Asinh(input: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(AsinhRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[AsinhRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).asinh())
