# Generated from specs/activation/Sigmoid.yaml. Do not edit.
"""The torch kernel of Sigmoid."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.sigmoid_op import SigmoidRules


def Sigmoid(
    X: Any,
    *,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(SigmoidRules, {"X": X, "consumed_inputs": consumed_inputs}, opset, output_count)
    )


def _run(call: KernelCall[SigmoidRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.X).sigmoid())
