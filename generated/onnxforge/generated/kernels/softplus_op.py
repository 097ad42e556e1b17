# Generated from specs/activation/Softplus.yaml. Do not edit.
"""The torch kernel of Softplus."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.softplus_op import SoftplusRules


def Softplus(X: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(SoftplusRules, {"X": X}, opset, output_count))


def _run(call: KernelCall[SoftplusRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        F.softplus(live(node.X), threshold=40)
        if node.X.dtype == "double"
        else F.softplus(live(node.X))
    )
