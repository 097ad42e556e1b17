# Generated from specs/reduction/ReduceMax.yaml. Do not edit.
"""The torch kernel of ReduceMax."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.reduction import reduce_max
from ..library.rules.shapes import reduced_dims
from ..operators.reduce_max_op import ReduceMaxRules


def ReduceMax(
    data: Any,
    axes: Any | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
    opset: int = 20,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            ReduceMaxRules,
            {
                "data": data,
                "axes": axes,
                "keepdims": keepdims,
                "noop_with_empty_axes": noop_with_empty_axes,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[ReduceMaxRules]) -> Any:
    node = call.rules
    live = call.live
    if not (bool(node.noop_with_empty_axes) and (node.axes is None or len(node.axes) == 0)) and all(
        (node.data.shape[axis] > 0 for axis in node.axes or range(node.data.rank))
    ):
        return call.finish(
            live(node.data).amax(
                live(reduced_dims(node.data, node.axes)), keepdim=live(bool(node.keepdims))
            )
        )
    return call.finish(
        reduce_max(
            live(node.data),
            live(node.axes),
            keepdim=live(bool(node.keepdims)),
            noop=live(bool(node.noop_with_empty_axes)),
        )
    )
