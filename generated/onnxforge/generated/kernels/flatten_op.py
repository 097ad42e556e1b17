# Generated from specs/shape/Flatten.yaml. Do not edit.
"""The torch kernel of Flatten."""

import math
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.flatten_op import FlattenRules


def Flatten(
    input: Any, *, axis: int | None = None, opset: int = 25, output_count: int | None = None
) -> Any:
    return _run(KernelCall(FlattenRules, {"input": input, "axis": axis}, opset, output_count))


def _run(call: KernelCall[FlattenRules]) -> Any:
    node = call.rules
    live = call.live
    if node.axis == 1 and node.input.rank > 1:
        return call.finish(live(node.input).flatten(1))
    return call.finish(
        live(node.input).reshape(
            math.prod(live(node.input).shape[: live(node.axis)]),
            math.prod(live(node.input).shape[live(node.axis) :]),
        )
    )
