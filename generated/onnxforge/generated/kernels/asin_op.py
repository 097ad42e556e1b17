# Generated from specs/elementwise/Asin.yaml. Do not edit.
"""The torch kernel of Asin."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.asin_op import AsinRules


def Asin(input: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(AsinRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[AsinRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).asin())
