# Generated from specs/activation/SwiGLU.yaml. Do not edit.
"""The torch kernel of SwiGLU."""

from typing import Any

import torch
import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.swi_glu_op import SwiGLURules


def SwiGLU(
    A: Any, B: Any, *, alpha: float | None = None, opset: int = 28, output_count: int | None = None
) -> Any:
    return _run(KernelCall(SwiGLURules, {"A": A, "B": B, "alpha": alpha}, opset, output_count))


def _run(call: KernelCall[SwiGLURules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        (
            F.silu(live(node.A))
            if node.alpha == 1
            else live(node.A) * torch.sigmoid(live(node.alpha) * live(node.A))
        )
        * live(node.B)
    )
