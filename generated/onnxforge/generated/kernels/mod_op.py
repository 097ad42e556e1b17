# Generated from specs/elementwise/Mod.yaml. Do not edit.
"""The torch kernel of Mod."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.unsigned import divide_uint64
from ..library.rules.operands import operand
from ..operators.mod_op import ModRules


def Mod(
    A: Any, B: Any, *, fmod: int | None = None, opset: int = 28, output_count: int | None = None
) -> Any:
    return _run(KernelCall(ModRules, {"A": A, "B": B, "fmod": fmod}, opset, output_count))


def _run(call: KernelCall[ModRules]) -> Any:
    node = call.rules
    live = call.live
    if node.A.dtype == "uint64":
        return call.finish(live(node.A) - divide_uint64(live(node.A), live(node.B)) * live(node.B))
    if node.fmod:
        return call.finish(live(node.A).fmod(live(operand(node.B, node.A))))
    if node.A.is_float:
        return call.finish((live(node.A) % live(node.B)).copysign(live(node.B)))
    return call.finish(live(node.A) % live(operand(node.B, node.A)))
