# Generated from specs/elementwise/Clip.yaml. Do not edit.
import torch.nn.functional as F
from ..library.kernels._clip_op import clip
from ..library.rules.operands import is_number, number_of, scalar_or_tensor
from ..operators.clip_op import ClipRules
from collections.abc import Sequence
from onnxforge.core.symbolic import same
from onnxforge.rules.kernel_call import begin
from typing import Any


def Clip(
    input: Any, min: Any = None, max: Any = None, *, consumed_inputs: Sequence[int] | None = None,
    opset: int = 13, output_count: int | None = None,
) -> Any:
    node, call = begin(ClipRules, locals())
    let_low = lambda: call(node.min) if node.opset < 11 else call(number_of(node.min))
    let_high = lambda: call(node.max) if node.opset < 11 else call(number_of(node.max))
    if (
        node.input.is_float
        and (node.opset < 11 or (is_number(node.min) and is_number(node.max)))
        and (node.let_low is not None)
        and (node.let_low == node.let_high)
    ):
        return call.finish(clip(call(node.input), min=let_low(), max=let_high()))
    if (
        node.input.is_float
        and (node.opset < 11 or (is_number(node.min) and is_number(node.max)))
        and same((node.let_low, node.let_high), (0, 6))
    ):
        return call.finish(F.relu6(call(node.input)))
    if (
        node.opset < 11
        and node.input.dtype != "float16"
        and (node.min is not None)
        and (node.max is not None)
    ):
        return call.finish(call(node.input).clamp(let_low(), let_high()))
    if node.opset >= 11 and is_number(node.min) and is_number(node.max):
        return call.finish(call(node.input).clamp(let_low(), let_high()))
    if (
        node.input.is_integer
        and (node.min is None or node.max is None)
        and is_number(node.max if node.min is None else node.min)
    ):
        return call.finish(call(node.input).clamp(min=let_low(), max=let_high()))
    return call.finish(
        clip(call(node.input), min=call(node.min), max=call(node.max))
        if node.opset < 11
        else clip(
            call(node.input), min=call(scalar_or_tensor(node.min)),
            max=call(scalar_or_tensor(node.max)),
        )
    )
