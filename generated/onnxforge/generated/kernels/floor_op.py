# Generated from specs/elementwise/Floor.yaml. Do not edit.
"""The torch kernel of Floor."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.floor_op import FloorRules


def Floor(
    X: Any,
    *,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(FloorRules, {"X": X, "consumed_inputs": consumed_inputs}, opset, output_count)
    )


def _run(call: KernelCall[FloorRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.X).floor())
