# Generated from specs/elementwise/Acos.yaml. Do not edit.
"""The torch kernel of Acos."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.acos_op import AcosRules


def Acos(input: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(AcosRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[AcosRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).acos())
