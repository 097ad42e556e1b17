# Generated from specs/elementwise/Reciprocal.yaml. Do not edit.
"""The torch kernel of Reciprocal."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.reciprocal_op import ReciprocalRules


def Reciprocal(
    X: Any,
    *,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            ReciprocalRules, {"X": X, "consumed_inputs": consumed_inputs}, opset, output_count
        )
    )


def _run(call: KernelCall[ReciprocalRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.X).reciprocal())
