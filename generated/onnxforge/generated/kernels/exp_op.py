# Generated from specs/elementwise/Exp.yaml. Do not edit.
"""The torch kernel of Exp."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.exp_op import ExpRules


def Exp(
    input: Any,
    *,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            ExpRules, {"input": input, "consumed_inputs": consumed_inputs}, opset, output_count
        )
    )


def _run(call: KernelCall[ExpRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).exp())
