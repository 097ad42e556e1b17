# Generated from specs/activation/ThresholdedRelu.yaml. Do not edit.
"""The torch kernel of ThresholdedRelu."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..operators.thresholded_relu_op import ThresholdedReluRules


def ThresholdedRelu(
    X: Any, *, alpha: float | None = None, opset: int = 22, output_count: int | None = None
) -> Any:
    return _run(KernelCall(ThresholdedReluRules, {"X": X, "alpha": alpha}, opset, output_count))


def _run(call: KernelCall[ThresholdedReluRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(torch.where(live(node.X) > live(node.alpha), live(node.X), 0))
