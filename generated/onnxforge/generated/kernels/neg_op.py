# Generated from specs/elementwise/Neg.yaml. Do not edit.
"""The torch kernel of Neg."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.neg_op import NegRules


def Neg(
    X: Any,
    *,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(NegRules, {"X": X, "consumed_inputs": consumed_inputs}, opset, output_count)
    )


def _run(call: KernelCall[NegRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(-live(node.X))
