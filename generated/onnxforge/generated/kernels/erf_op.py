# Generated from specs/elementwise/Erf.yaml. Do not edit.
"""The torch kernel of Erf."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.erf_op import ErfRules


def Erf(input: Any, *, opset: int = 13, output_count: int | None = None) -> Any:
    return _run(KernelCall(ErfRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[ErfRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        live(node.input).erf()
        if node.input.is_float
        else live(node.input).double().erf().to(live(node.input).dtype)
    )
