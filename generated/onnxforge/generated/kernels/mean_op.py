# Generated from specs/elementwise/Mean.yaml. Do not edit.
"""The torch kernel of Mean."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.elementwise import sum_of
from ..operators.mean_op import MeanRules


def Mean(
    *data_0: Any,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MeanRules, {"data_0": data_0, "consumed_inputs": consumed_inputs}, opset, output_count
        )
    )


def _run(call: KernelCall[MeanRules]) -> Any:
    node = call.rules
    live = call.live
    if len(node.data_0) == 2:
        return call.finish((live(node.data_0[0]) + live(node.data_0[1])) / 2)
    return call.finish(sum_of(live(node.data_0)) / live(len(node.data_0)))
