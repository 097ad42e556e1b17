# Generated from specs/indexing/GatherND.yaml. Do not edit.
"""The torch kernel of GatherND."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.indexing import gather_nd
from ..operators.gather_nd_op import GatherNDRules


def GatherND(
    data: Any,
    indices: Any,
    *,
    batch_dims: int | None = None,
    opset: int = 29,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            GatherNDRules,
            {"data": data, "indices": indices, "batch_dims": batch_dims},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[GatherNDRules]) -> Any:
    node = call.rules
    live = call.live
    if node.batch_dims == 0:
        return call.finish(live(node.data)[live(node.indices).unbind(-1)])
    return call.finish(gather_nd(live(node.data), live(node.indices), live(node.batch_dims)))
