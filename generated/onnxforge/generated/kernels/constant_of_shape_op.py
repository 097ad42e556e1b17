# Generated from specs/shape/ConstantOfShape.yaml. Do not edit.
import math
import torch
from ..operators.constant_of_shape_op import ConstantOfShapeRules
from onnxforge.core.types import Array
from onnxforge.rules.kernel_call import begin
from typing import Any


def ConstantOfShape(
    input: Any, *, value: Array | None = None, opset: int = 25, output_count: int | None = None
) -> Any:
    node, call = begin(ConstantOfShapeRules, locals())
    if node.let_fill == 0 and math.copysign(1, node.let_fill) > 0:
        return call.finish(
            torch.zeros(
                call(node.input), dtype=call(node.find_output("output").dtype), device=call.device
            )
        )
    if node.let_fill == 1 and (
        node.find_output("output").dtype.bits >= 16 or node.find_output("output").dtype == "bool"
    ):
        return call.finish(
            torch.ones(
                call(node.input), dtype=call(node.find_output("output").dtype), device=call.device
            )
        )
    if node.find_output("output").dtype.bits >= 16 and (
        abs(node.let_fill) < 2**63
        or (
            node.find_output("output").is_float
            and abs(node.let_fill) >= node.find_output("output").dtype.limits[1]
        )
    ):
        return call.finish(
            torch.full(
                call(node.input), call(node.let_fill), dtype=call(node.find_output("output").dtype),
                device=call.device,
            )
        )
    return call.finish(call(node.value).to(call.device).reshape(()).expand(call(node.input)))
