# Generated from specs/elementwise/Where.yaml. Do not edit.
"""The torch kernel of Where."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.rules.operands import is_number, number_of, operand
from ..operators.where_op import WhereRules


def Where(
    condition: Any, X: Any, Y: Any, *, opset: int = 16, output_count: int | None = None
) -> Any:
    return _run(
        KernelCall(WhereRules, {"condition": condition, "X": X, "Y": Y}, opset, output_count)
    )


def _run(call: KernelCall[WhereRules]) -> Any:
    node = call.rules
    live = call.live
    if is_number(node.X) and is_number(node.Y) and (node.X.rank == 0):
        return call.finish(torch.where(live(node.condition), live(number_of(node.X)), live(node.Y)))
    return call.finish(
        torch.where(
            live(node.condition), live(operand(node.X, node.Y)), live(operand(node.Y, node.X))
        )
    )
