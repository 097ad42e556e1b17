# Generated from specs/indexing/Unique.yaml. Do not edit.
"""The torch kernel of Unique."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.distinct import unique, unique_strings
from ..operators.unique_op import UniqueRules


def Unique(
    X: Any,
    *,
    axis: int | None = None,
    sorted: int | None = None,
    opset: int = 28,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(UniqueRules, {"X": X, "axis": axis, "sorted": sorted}, opset, output_count)
    )


def _run(call: KernelCall[UniqueRules]) -> Any:
    node = call.rules
    live = call.live
    if node.X.dtype != "string":
        return call.finish(unique(live(node.X), live(node.axis), ascending=live(bool(node.sorted))))
    return call.finish(
        unique_strings(live(node.X), live(node.axis), live(bool(node.sorted)), call.device)
    )
