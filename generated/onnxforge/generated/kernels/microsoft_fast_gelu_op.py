# Generated from specs/microsoft/FastGelu.yaml. Do not edit.
"""The torch kernel of FastGelu."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.microsoft_fast_gelu_op import MicrosoftFastGeluRules


def FastGelu(
    X: Any, bias: Any | None = None, *, opset: int = 1, output_count: int | None = None
) -> Any:
    return _run(KernelCall(MicrosoftFastGeluRules, {"X": X, "bias": bias}, opset, output_count))


def _run(call: KernelCall[MicrosoftFastGeluRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        F.gelu(
            live(node.X) if node.bias is None else live(node.X) + live(node.bias),
            approximate="tanh",
        )
    )
