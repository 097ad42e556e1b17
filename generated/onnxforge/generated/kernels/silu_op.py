# Generated from specs/fused/Silu.yaml. Do not edit.
"""The torch kernel of Silu."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.silu_op import SiluRules


def Silu(X: Any, *, opset: int = 1, output_count: int | None = None) -> Any:
    return _run(KernelCall(SiluRules, {"X": X}, opset, output_count))


def _run(call: KernelCall[SiluRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(F.silu(live(node.X)))
