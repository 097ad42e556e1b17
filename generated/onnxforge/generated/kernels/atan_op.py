# Generated from specs/elementwise/Atan.yaml. Do not edit.
"""The torch kernel of Atan."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.atan_op import AtanRules


def Atan(input: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(AtanRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[AtanRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).atan())
