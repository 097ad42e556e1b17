# Generated from specs/elementwise/Mul.yaml. Do not edit.
"""The torch kernel of Mul."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.layout import align_at
from ..library.rules.operands import operand
from ..operators.mul_op import MulRules


def Mul(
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
            MulRules,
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


def _run(call: KernelCall[MulRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        (
            live(node.A)
            if bool(node.broadcast) and node.axis is not None
            else live(operand(node.A, node.B))
        )
        * (
            align_at(live(node.B), live(node.A).ndim, live(node.axis))
            if bool(node.broadcast) and node.axis is not None
            else live(operand(node.B, node.A))
        )
    )
