# Generated from specs/activation/Tanh.yaml. Do not edit.
"""The torch kernel of Tanh."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.tanh_op import TanhRules


def Tanh(
    input: Any,
    *,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            TanhRules, {"input": input, "consumed_inputs": consumed_inputs}, opset, output_count
        )
    )


def _run(call: KernelCall[TanhRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).tanh())
