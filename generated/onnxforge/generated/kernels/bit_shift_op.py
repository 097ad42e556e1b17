# Generated from specs/elementwise/BitShift.yaml. Do not edit.
"""The torch kernel of BitShift."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.unsigned import shift_right_uint64
from ..library.rules.operands import operand
from ..operators.bit_shift_op import BitShiftRules


def BitShift(
    X: Any,
    Y: Any,
    *,
    direction: str | None = None,
    opset: int = 28,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(BitShiftRules, {"X": X, "Y": Y, "direction": direction}, opset, output_count)
    )


def _run(call: KernelCall[BitShiftRules]) -> Any:
    node = call.rules
    live = call.live
    if node.direction == "LEFT":
        return call.finish(live(node.X) << live(operand(node.Y, node.X)))
    if node.X.dtype == "uint64":
        return call.finish(shift_right_uint64(live(node.X), live(node.Y)))
    return call.finish(live(node.X) >> live(operand(node.Y, node.X)))
