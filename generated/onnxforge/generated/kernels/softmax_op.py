# Generated from specs/activation/Softmax.yaml. Do not edit.
"""The torch kernel of Softmax."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..library.rules.shapes import is_last_axis
from ..operators.softmax_op import SoftmaxRules


def Softmax(
    input: Any, *, axis: int | None = None, opset: int = 13, output_count: int | None = None
) -> Any:
    return _run(KernelCall(SoftmaxRules, {"input": input, "axis": axis}, opset, output_count))


def _run(call: KernelCall[SoftmaxRules]) -> Any:
    node = call.rules
    live = call.live
    if node.opset >= 13 or is_last_axis(node.axis, node.input):
        return call.finish(F.softmax(live(node.input), dim=live(node.axis)))
    return call.finish(
        F.softmax(live(node.input).flatten(live(node.axis)), dim=-1).reshape(live(node.input).shape)
    )
