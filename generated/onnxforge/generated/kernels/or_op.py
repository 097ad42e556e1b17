# Generated from specs/elementwise/Or.yaml. Do not edit.
"""The torch kernel of Or."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.layout import align_at
from ..library.rules.operands import operand
from ..operators.or_op import OrRules


def Or(
    A: Any,
    B: Any,
    *,
    axis: int | None = None,
    broadcast: int | None = None,
    opset: int = 7,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            OrRules, {"A": A, "B": B, "axis": axis, "broadcast": broadcast}, opset, output_count
        )
    )


def _run(call: KernelCall[OrRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        (
            live(node.A)
            if bool(node.broadcast) and node.axis is not None
            else live(operand(node.A, node.B))
        )
        | (
            align_at(live(node.B), live(node.A).ndim, live(node.axis))
            if bool(node.broadcast) and node.axis is not None
            else live(operand(node.B, node.A))
        )
    )
