# Generated from specs/activation/LogSoftmax.yaml. Do not edit.
"""The torch kernel of LogSoftmax."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.reduction import log_softmax
from ..library.rules.shapes import is_last_axis
from ..operators.log_softmax_op import LogSoftmaxRules


def LogSoftmax(
    input: Any, *, axis: int | None = None, opset: int = 13, output_count: int | None = None
) -> Any:
    return _run(KernelCall(LogSoftmaxRules, {"input": input, "axis": axis}, opset, output_count))


def _run(call: KernelCall[LogSoftmaxRules]) -> Any:
    node = call.rules
    live = call.live
    if node.opset >= 13 or is_last_axis(node.axis, node.input):
        return call.finish(log_softmax(live(node.input), dim=live(node.axis)))
    return call.finish(
        log_softmax(live(node.input).flatten(live(node.axis)), dim=-1).reshape(
            live(node.input).shape
        )
    )
