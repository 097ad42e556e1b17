# Generated from specs/elementwise/Cosh.yaml. Do not edit.
"""The torch kernel of Cosh."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.cosh_op import CoshRules


def Cosh(input: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(CoshRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[CoshRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).cosh())
