# Generated from specs/reduction/TopK.yaml. Do not edit.
"""The torch kernel of TopK."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._top_k_op import top_k
from ..operators.top_k_op import TopKRules


def TopK(
    X: Any,
    K: Any | None = None,
    *,
    axis: int | None = None,
    largest: int | None = None,
    sorted: int | None = None,
    k: int | None = None,
    opset: int = 24,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            TopKRules,
            {"X": X, "K": K, "axis": axis, "largest": largest, "sorted": sorted, "k": k},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[TopKRules]) -> Any:
    node = call.rules
    live = call.live
    if node.needs_at_most(1):
        return call.finish(
            live(node.X)
            .topk(
                live(node.k if node.opset < 10 else node.K),
                dim=live(node.axis),
                largest=live(bool(node.largest)),
            )
            .values,
            1,
        )
    return call.finish(
        top_k(
            live(node.X),
            live(node.k if node.opset < 10 else node.K),
            dim=live(node.axis),
            largest=live(bool(node.largest)),
        )
    )
