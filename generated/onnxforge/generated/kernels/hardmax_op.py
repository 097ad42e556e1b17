# Generated from specs/activation/Hardmax.yaml. Do not edit.
"""The torch kernel of Hardmax."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._hardmax_op import hardmax
from ..library.rules.shapes import is_last_axis
from ..operators.hardmax_op import HardmaxRules


def Hardmax(
    input: Any, *, axis: int | None = None, opset: int = 13, output_count: int | None = None
) -> Any:
    return _run(KernelCall(HardmaxRules, {"input": input, "axis": axis}, opset, output_count))


def _run(call: KernelCall[HardmaxRules]) -> Any:
    node = call.rules
    live = call.live
    if node.opset >= 13 or is_last_axis(node.axis, node.input):
        return call.finish(hardmax(live(node.input), live(node.axis)))
    return call.finish(
        hardmax(live(node.input).flatten(live(node.axis)), -1).reshape(live(node.input).shape)
    )
