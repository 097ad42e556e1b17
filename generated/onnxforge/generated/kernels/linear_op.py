# Generated from specs/fused/Linear.yaml. Do not edit.
"""The torch kernel of Linear."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.linear_op import LinearRules


def Linear(
    X: Any, weight: Any, bias: Any | None = None, *, opset: int = 1, output_count: int | None = None
) -> Any:
    return _run(
        KernelCall(LinearRules, {"X": X, "weight": weight, "bias": bias}, opset, output_count)
    )


def _run(call: KernelCall[LinearRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(F.linear(live(node.X), live(node.weight), bias=live(node.bias)))
