# Generated from specs/activation/Gelu.yaml. Do not edit.
"""The torch kernel of Gelu."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.gelu_op import GeluRules


def Gelu(
    X: Any, *, approximate: str | None = None, opset: int = 20, output_count: int | None = None
) -> Any:
    return _run(KernelCall(GeluRules, {"X": X, "approximate": approximate}, opset, output_count))


def _run(call: KernelCall[GeluRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(F.gelu(live(node.X), approximate=live(node.approximate)))
