# Generated from specs/shape/Gather.yaml. Do not edit.
"""The torch kernel of Gather."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.rules.layout import index_of
from ..library.rules.operands import is_number, number_of
from ..operators.gather_op import GatherRules


def Gather(
    data: Any,
    indices: Any,
    *,
    axis: int | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            GatherRules, {"data": data, "indices": indices, "axis": axis}, opset, output_count
        )
    )


def _run(call: KernelCall[GatherRules]) -> Any:
    node = call.rules
    live = call.live
    if is_number(node.indices) and node.indices.rank == 0:
        return call.finish(
            live(node.data)[live(index_of(node.data, {node.axis: number_of(node.indices)}))]
        )
    return call.finish(live(node.data)[live(index_of(node.data, {node.axis: node.indices}))])
