# Generated from specs/activation/Shrink.yaml. Do not edit.
"""The torch kernel of Shrink."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._shrink_op import shrink_integers
from ..operators.shrink_op import ShrinkRules


def Shrink(
    input: Any,
    *,
    bias: float | None = None,
    lambd: float | None = None,
    opset: int = 9,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(ShrinkRules, {"input": input, "bias": bias, "lambd": lambd}, opset, output_count)
    )


def _run(call: KernelCall[ShrinkRules]) -> Any:
    node = call.rules
    live = call.live
    if node.input.is_float:
        return call.finish(
            torch.where(
                live(node.input) < live(-node.lambd),
                live(node.input) + live(node.bias),
                torch.where(
                    live(node.input) > live(node.lambd), live(node.input) - live(node.bias), 0
                ),
            )
        )
    return call.finish(
        shrink_integers(
            live(node.input),
            live(node.lambd),
            live(node.bias),
            unsigned=live(node.input.dtype.is_unsigned),
        )
    )
