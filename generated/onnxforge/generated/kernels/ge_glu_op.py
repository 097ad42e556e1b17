# Generated from specs/activation/GeGLU.yaml. Do not edit.
"""The torch kernel of GeGLU."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.ge_glu_op import GeGLURules


def GeGLU(
    A: Any,
    B: Any,
    *,
    approximate: str | None = None,
    opset: int = 29,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(GeGLURules, {"A": A, "B": B, "approximate": approximate}, opset, output_count)
    )


def _run(call: KernelCall[GeGLURules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(F.gelu(live(node.A), approximate=live(node.approximate)) * live(node.B))
