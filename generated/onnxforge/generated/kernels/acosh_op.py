# Generated from specs/elementwise/Acosh.yaml. Do not edit.
"""The torch kernel of Acosh."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.acosh_op import AcoshRules


def Acosh(input: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(AcoshRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[AcoshRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).acosh())
