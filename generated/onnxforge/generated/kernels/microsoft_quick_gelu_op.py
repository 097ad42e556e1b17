# Generated from specs/microsoft/QuickGelu.yaml. Do not edit.
"""The torch kernel of QuickGelu."""

from typing import Any

import torch
import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.microsoft_quick_gelu_op import MicrosoftQuickGeluRules


def QuickGelu(
    X: Any, *, alpha: float | None = None, opset: int = 1, output_count: int | None = None
) -> Any:
    return _run(KernelCall(MicrosoftQuickGeluRules, {"X": X, "alpha": alpha}, opset, output_count))


def _run(call: KernelCall[MicrosoftQuickGeluRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        F.silu(live(node.X))
        if node.alpha == 1
        else live(node.X) * torch.sigmoid(live(node.alpha) * live(node.X))
    )
