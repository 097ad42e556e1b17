# Generated from specs/elementwise/Clip.yaml. Do not edit.
"""The torch kernel of Clip."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._clip_op import clip
from ..library.rules.operands import is_number, number_of, scalar_or_tensor
from ..operators.clip_op import ClipRules


def Clip(
    input: Any,
    min: Any | None = None,
    max: Any | None = None,
    *,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            ClipRules,
            {"input": input, "min": min, "max": max, "consumed_inputs": consumed_inputs},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[ClipRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        node.opset < 11
        and node.input.dtype != "float16"
        and (node.min is not None)
        and (node.max is not None)
    ):
        return call.finish(
            live(node.input).clamp(
                live(node.min) if node.opset < 11 else live(number_of(node.min)),
                live(node.max) if node.opset < 11 else live(number_of(node.max)),
            )
        )
    if node.opset >= 11 and is_number(node.min) and is_number(node.max):
        return call.finish(
            live(node.input).clamp(
                live(node.min) if node.opset < 11 else live(number_of(node.min)),
                live(node.max) if node.opset < 11 else live(number_of(node.max)),
            )
        )
    return call.finish(
        clip(live(node.input), live(node.min), live(node.max))
        if node.opset < 11
        else clip(
            live(node.input), live(scalar_or_tensor(node.min)), live(scalar_or_tensor(node.max))
        )
    )
