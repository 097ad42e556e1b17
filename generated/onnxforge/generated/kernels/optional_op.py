# Generated from specs/sequence/Optional.yaml. Do not edit.
"""The torch kernel of Optional."""

from typing import Any

from onnxforge.core.types import Type
from onnxforge.rules.kernel_call import KernelCall

from ..operators.optional_op import OptionalRules


def Optional(
    input: Any | None = None,
    *,
    type: Type | None = None,
    opset: int = 28,
    output_count: int | None = None,
) -> Any:
    return _run(KernelCall(OptionalRules, {"input": input, "type": type}, opset, output_count))


def _run(call: KernelCall[OptionalRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input))
