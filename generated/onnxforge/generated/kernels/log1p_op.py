# Generated from specs/elementwise/Log1p.yaml. Do not edit.
"""The torch kernel of Log1p."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.log1p_op import Log1pRules


def Log1p(input: Any, *, opset: int = 29, output_count: int | None = None) -> Any:
    return _run(KernelCall(Log1pRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[Log1pRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).log1p())
