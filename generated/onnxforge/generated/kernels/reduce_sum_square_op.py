# Generated from specs/reduction/ReduceSumSquare.yaml. Do not edit.
"""The torch kernel of ReduceSumSquare."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.reduction import reduce_sum
from ..library.rules.shapes import reduced_dims
from ..operators.reduce_sum_square_op import ReduceSumSquareRules


def ReduceSumSquare(
    data: Any,
    axes: Any | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
    opset: int = 18,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            ReduceSumSquareRules,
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


def _run(call: KernelCall[ReduceSumSquareRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        not (bool(node.noop_with_empty_axes) and (node.axes is None or len(node.axes) == 0))
        and node.data.is_float
    ):
        return call.finish(
            live(node.data)
            .square()
            .sum(live(reduced_dims(node.data, node.axes)), keepdim=live(bool(node.keepdims)))
        )
    return call.finish(
        reduce_sum(
            live(node.data) * live(node.data),
            live(node.axes),
            keepdim=live(bool(node.keepdims)),
            noop=live(bool(node.noop_with_empty_axes)),
        )
    )
