# Generated from specs/elementwise/Tan.yaml. Do not edit.
"""The torch kernel of Tan."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.tan_op import TanRules


def Tan(input: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(TanRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[TanRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).tan())
