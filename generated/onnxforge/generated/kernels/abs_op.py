# Generated from specs/elementwise/Abs.yaml. Do not edit.
"""The torch kernel of Abs."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.abs_op import AbsRules


def Abs(
    X: Any,
    *,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(AbsRules, {"X": X, "consumed_inputs": consumed_inputs}, opset, output_count)
    )


def _run(call: KernelCall[AbsRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.X) if node.X.dtype.is_unsigned else live(node.X).abs())
