# Generated from specs/window/GlobalLpPool.yaml. Do not edit.
"""The torch kernel of GlobalLpPool."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.pooling import spatial_rows
from ..operators.global_lp_pool_op import GlobalLpPoolRules


def GlobalLpPool(
    X: Any, *, p: float | int | None = None, opset: int = 22, output_count: int | None = None
) -> Any:
    return _run(KernelCall(GlobalLpPoolRules, {"X": X, "p": p}, opset, output_count))


def _run(call: KernelCall[GlobalLpPoolRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(torch.linalg.vector_norm(spatial_rows(live(node.X)), live(node.p), dim=-1))
