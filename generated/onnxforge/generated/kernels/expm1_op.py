# Generated from specs/elementwise/Expm1.yaml. Do not edit.
"""The torch kernel of Expm1."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.expm1_op import Expm1Rules


def Expm1(input: Any, *, opset: int = 29, output_count: int | None = None) -> Any:
    return _run(KernelCall(Expm1Rules, {"input": input}, opset, output_count))


def _run(call: KernelCall[Expm1Rules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).expm1())
