# Generated from specs/elementwise/Cos.yaml. Do not edit.
"""The torch kernel of Cos."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.cos_op import CosRules


def Cos(input: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(CosRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[CosRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).cos())
