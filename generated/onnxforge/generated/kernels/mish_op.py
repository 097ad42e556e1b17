# Generated from specs/activation/Mish.yaml. Do not edit.
"""The torch kernel of Mish."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.mish_op import MishRules


def Mish(X: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(MishRules, {"X": X}, opset, output_count))


def _run(call: KernelCall[MishRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(F.mish(live(node.X)))
