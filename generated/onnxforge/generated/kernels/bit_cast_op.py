# Generated from specs/types/BitCast.yaml. Do not edit.
"""The torch kernel of BitCast."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.casting import reinterpret_narrow
from ..library.rules.formats import bit_meanings
from ..operators.bit_cast_op import BitCastRules


def BitCast(
    input: Any, *, to: int | None = None, opset: int = 26, output_count: int | None = None
) -> Any:
    return _run(KernelCall(BitCastRules, {"input": input, "to": to}, opset, output_count))


def _run(call: KernelCall[BitCastRules]) -> Any:
    node = call.rules
    live = call.live
    if node.find_output("output").dtype.bits < 8:
        return call.finish(
            reinterpret_narrow(
                live(node.input),
                live(bit_meanings(node.input.dtype)),
                live(bit_meanings(node.find_output("output").dtype)),
                live(node.find_output("output").dtype),
            )
        )
    return call.finish(live(node.input).detach().view(live(node.find_output("output").dtype)))
