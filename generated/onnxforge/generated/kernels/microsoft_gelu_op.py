# Generated from specs/microsoft/Gelu.yaml. Do not edit.
"""The torch kernel of Gelu."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.microsoft_gelu_op import MicrosoftGeluRules


def Gelu(X: Any, *, opset: int = 1, output_count: int | None = None) -> Any:
    return _run(KernelCall(MicrosoftGeluRules, {"X": X}, opset, output_count))


def _run(call: KernelCall[MicrosoftGeluRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(F.gelu(live(node.X)))
