# Generated from specs/window/GlobalMaxPool.yaml. Do not edit.
"""The torch kernel of GlobalMaxPool."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.pooling import spatial_rows
from ..library.rules.shapes import compact
from ..operators.global_max_pool_op import GlobalMaxPoolRules


def GlobalMaxPool(X: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(GlobalMaxPoolRules, {"X": X}, opset, output_count))


def _run(call: KernelCall[GlobalMaxPoolRules]) -> Any:
    node = call.rules
    live = call.live
    if node.X.rank > 2:
        return call.finish(live(node.X).amax(live(compact(range(2, node.X.rank))), keepdim=True))
    return call.finish(spatial_rows(live(node.X)).amax(-1))
