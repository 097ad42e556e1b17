# Generated from specs/indexing/GatherElements.yaml. Do not edit.
"""The torch kernel of GatherElements."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.indexing import from_start
from ..library.rules.indexing import is_plain_index
from ..operators.gather_elements_op import GatherElementsRules


def GatherElements(
    data: Any,
    indices: Any,
    *,
    axis: int | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            GatherElementsRules,
            {"data": data, "indices": indices, "axis": axis},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[GatherElementsRules]) -> Any:
    node = call.rules
    live = call.live
    if is_plain_index(node.indices):
        return call.finish(live(node.data).gather(live(node.axis), live(node.indices)))
    return call.finish(
        live(node.data).gather(
            live(node.axis), from_start(live(node.indices), live(node.data).shape[live(node.axis)])
        )
    )
