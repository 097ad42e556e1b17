# Generated from specs/activation/Swish.yaml. Do not edit.
"""The torch kernel of Swish."""

from typing import Any

import torch
import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.swish_op import SwishRules


def Swish(
    X: Any, *, alpha: float | None = None, opset: int = 24, output_count: int | None = None
) -> Any:
    return _run(KernelCall(SwishRules, {"X": X, "alpha": alpha}, opset, output_count))


def _run(call: KernelCall[SwishRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        F.silu(live(node.X))
        if node.alpha == 1
        else live(node.X) * torch.sigmoid(live(node.alpha) * live(node.X))
    )
