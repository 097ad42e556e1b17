# Generated from specs/elementwise/Sqrt.yaml. Do not edit.
"""The torch kernel of Sqrt."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.sqrt_op import SqrtRules


def Sqrt(
    X: Any,
    *,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(SqrtRules, {"X": X, "consumed_inputs": consumed_inputs}, opset, output_count)
    )


def _run(call: KernelCall[SqrtRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.X).sqrt())
