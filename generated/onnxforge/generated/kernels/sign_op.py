# Generated from specs/elementwise/Sign.yaml. Do not edit.
"""The torch kernel of Sign."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..operators.sign_op import SignRules


def Sign(input: Any, *, opset: int = 13, output_count: int | None = None) -> Any:
    return _run(KernelCall(SignRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[SignRules]) -> Any:
    node = call.rules
    live = call.live
    if node.input.is_float:
        return call.finish(
            torch.where(live(node.input).isnan(), live(node.input), live(node.input).sign())
        )
    if node.input.dtype == "uint64":
        return call.finish(live(node.input).sign().abs())
    return call.finish(live(node.input).sign())
