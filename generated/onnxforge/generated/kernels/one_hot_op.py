# Generated from specs/indexing/OneHot.yaml. Do not edit.
"""The torch kernel of OneHot."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._one_hot_op import one_hot
from ..operators.one_hot_op import OneHotRules


def OneHot(
    indices: Any,
    depth: Any,
    values: Any,
    *,
    axis: int | None = None,
    opset: int = 28,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            OneHotRules,
            {"indices": indices, "depth": depth, "values": values, "axis": axis},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[OneHotRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        one_hot(
            live(node.indices),
            live(node.depth),
            live(node.values),
            dim=live(node.axis),
            wrap=live(node.opset >= 11),
        )
    )
