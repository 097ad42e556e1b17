# Generated from specs/elementwise/Sinh.yaml. Do not edit.
"""The torch kernel of Sinh."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.sinh_op import SinhRules


def Sinh(input: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(SinhRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[SinhRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).sinh())
