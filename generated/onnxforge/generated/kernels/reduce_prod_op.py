# Generated from specs/reduction/ReduceProd.yaml. Do not edit.
"""The torch kernel of ReduceProd."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.reduction import reduce_prod
from ..library.rules.shapes import reduced_dims
from ..operators.reduce_prod_op import ReduceProdRules


def ReduceProd(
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
            ReduceProdRules,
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


def _run(call: KernelCall[ReduceProdRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        not (bool(node.noop_with_empty_axes) and (node.axes is None or len(node.axes) == 0))
        and isinstance(reduced_dims(node.data, node.axes), int)
        and (node.data.is_float or node.data.dtype == "int64")
    ):
        return call.finish(
            live(node.data).prod(
                live(reduced_dims(node.data, node.axes)), keepdim=live(bool(node.keepdims))
            )
        )
    return call.finish(
        reduce_prod(
            live(node.data),
            live(node.axes),
            keepdim=live(bool(node.keepdims)),
            noop=live(bool(node.noop_with_empty_axes)),
        )
    )
