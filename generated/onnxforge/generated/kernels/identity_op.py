# Generated from specs/shape/Identity.yaml. Do not edit.
"""The torch kernel of Identity."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.identity_op import IdentityRules


def Identity(input: Any, *, opset: int = 25, output_count: int | None = None) -> Any:
    return _run(KernelCall(IdentityRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[IdentityRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input))
