# Generated from specs/microsoft/BiasGelu.yaml. Do not edit.
"""The torch kernel of BiasGelu."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.microsoft_bias_gelu_op import MicrosoftBiasGeluRules


def BiasGelu(A: Any, B: Any, *, opset: int = 1, output_count: int | None = None) -> Any:
    return _run(KernelCall(MicrosoftBiasGeluRules, {"A": A, "B": B}, opset, output_count))


def _run(call: KernelCall[MicrosoftBiasGeluRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(F.gelu(live(node.A) + live(node.B)))
