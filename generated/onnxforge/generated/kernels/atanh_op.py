# Generated from specs/elementwise/Atanh.yaml. Do not edit.
"""The torch kernel of Atanh."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.atanh_op import AtanhRules


def Atanh(input: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(AtanhRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[AtanhRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).atanh())
