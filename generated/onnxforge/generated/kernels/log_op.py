# Generated from specs/elementwise/Log.yaml. Do not edit.
"""The torch kernel of Log."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.log_op import LogRules


def Log(
    input: Any,
    *,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            LogRules, {"input": input, "consumed_inputs": consumed_inputs}, opset, output_count
        )
    )


def _run(call: KernelCall[LogRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).log())
