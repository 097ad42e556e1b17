# Generated from specs/elementwise/Ceil.yaml. Do not edit.
"""The torch kernel of Ceil."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.ceil_op import CeilRules


def Ceil(
    X: Any,
    *,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(CeilRules, {"X": X, "consumed_inputs": consumed_inputs}, opset, output_count)
    )


def _run(call: KernelCall[CeilRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.X).ceil())
