# Generated from specs/window/GlobalAveragePool.yaml. Do not edit.
"""The torch kernel of GlobalAveragePool."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.pooling import spatial_rows
from ..library.rules.shapes import compact
from ..operators.global_average_pool_op import GlobalAveragePoolRules


def GlobalAveragePool(X: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(GlobalAveragePoolRules, {"X": X}, opset, output_count))


def _run(call: KernelCall[GlobalAveragePoolRules]) -> Any:
    node = call.rules
    live = call.live
    if node.X.rank == 4:
        return call.finish(F.adaptive_avg_pool2d(live(node.X), 1))
    if node.X.rank > 2:
        return call.finish(live(node.X).mean(live(compact(range(2, node.X.rank))), keepdim=True))
    return call.finish(spatial_rows(live(node.X)).mean(-1))
