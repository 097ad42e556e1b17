# Generated from specs/elementwise/Div.yaml. Do not edit.
"""The torch kernel of Div."""

from collections.abc import Sequence
from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.layout import align_at
from ..library.kernels.unsigned import divide_uint64
from ..library.rules.operands import is_scalar_beside, operand
from ..operators.div_op import DivRules


def Div(
    A: Any,
    B: Any,
    *,
    axis: int | None = None,
    broadcast: int | None = None,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 14,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            DivRules,
            {
                "A": A,
                "B": B,
                "axis": axis,
                "broadcast": broadcast,
                "consumed_inputs": consumed_inputs,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[DivRules]) -> Any:
    node = call.rules
    live = call.live
    if node.A.dtype == "uint64":
        return call.finish(
            divide_uint64(
                live(node.A),
                align_at(live(node.B), live(node.A).ndim, live(node.axis))
                if bool(node.broadcast) and node.axis is not None
                else live(operand(node.B, node.A)),
            )
        )
    if node.A.is_integer:
        return call.finish(
            torch.div(
                live(node.A)
                if bool(node.broadcast) and node.axis is not None
                else live(operand(node.A, node.B)),
                align_at(live(node.B), live(node.A).ndim, live(node.axis))
                if bool(node.broadcast) and node.axis is not None
                else live(operand(node.B, node.A)),
                rounding_mode="trunc",
            )
        )
    if is_scalar_beside(node.A, node.B):
        return call.finish(
            torch.div(
                live(node.A)
                if bool(node.broadcast) and node.axis is not None
                else live(operand(node.A, node.B)),
                align_at(live(node.B), live(node.A).ndim, live(node.axis))
                if bool(node.broadcast) and node.axis is not None
                else live(operand(node.B, node.A)),
            )
        )
    return call.finish(
        (
            live(node.A)
            if bool(node.broadcast) and node.axis is not None
            else live(operand(node.A, node.B))
        )
        / (
            align_at(live(node.B), live(node.A).ndim, live(node.axis))
            if bool(node.broadcast) and node.axis is not None
            else live(operand(node.B, node.A))
        )
    )
