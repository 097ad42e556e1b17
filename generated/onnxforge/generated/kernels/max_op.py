# Generated from specs/elementwise/Max.yaml. Do not edit.
"""The torch kernel of Max."""

from collections.abc import Sequence
from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._max_op import maximum_of
from ..library.rules.operands import is_scalar_beside, number_of
from ..operators.max_op import MaxRules


def Max(
    *data_0: Any,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MaxRules, {"data_0": data_0, "consumed_inputs": consumed_inputs}, opset, output_count
        )
    )


def _run(call: KernelCall[MaxRules]) -> Any:
    node = call.rules
    live = call.live
    if len(node.data_0) == 2 and is_scalar_beside(node.data_0[1], node.data_0[0]):
        return call.finish(live(node.data_0[0]).clamp(min=live(number_of(node.data_0[1]))))
    if len(node.data_0) == 2:
        return call.finish(torch.maximum(live(node.data_0[0]), live(node.data_0[1])))
    return call.finish(maximum_of(live(node.data_0)))
