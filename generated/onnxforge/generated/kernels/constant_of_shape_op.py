# Generated from specs/shape/ConstantOfShape.yaml. Do not edit.
"""The torch kernel of ConstantOfShape."""

import math
from typing import Any

import torch

from onnxforge.core.types import Array
from onnxforge.rules.kernel_call import KernelCall

from ..operators.constant_of_shape_op import ConstantOfShapeRules


def ConstantOfShape(
    input: Any, *, value: Array | None = None, opset: int = 25, output_count: int | None = None
) -> Any:
    return _run(
        KernelCall(ConstantOfShapeRules, {"input": input, "value": value}, opset, output_count)
    )


def _run(call: KernelCall[ConstantOfShapeRules]) -> Any:
    node = call.rules
    live = call.live
    if (0.0 if node.value is None else node.value.array.item()) == 0 and math.copysign(
        1, 0.0 if node.value is None else node.value.array.item()
    ) > 0:
        return call.finish(
            torch.zeros(
                live(node.input), dtype=live(node.find_output("output").dtype), device=call.device
            )
        )
    if (
        node.find_output("output").dtype.bits >= 16
        and abs(0.0 if node.value is None else node.value.array.item()) < 2**63
    ):
        return call.finish(
            torch.full(
                live(node.input),
                live(0.0 if node.value is None else node.value.array.item()),
                dtype=live(node.find_output("output").dtype),
                device=call.device,
            )
        )
    return call.finish(live(node.value).to(call.device).reshape(()).expand(live(node.input)))
