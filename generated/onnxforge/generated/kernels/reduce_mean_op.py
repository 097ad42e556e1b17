# Generated from specs/reduction/ReduceMean.yaml. Do not edit.
"""The torch kernel of ReduceMean."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._reduce_mean_op import reduce_mean
from ..library.rules.shapes import reduced_dims
from ..operators.reduce_mean_op import ReduceMeanRules


def ReduceMean(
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
            ReduceMeanRules,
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


def _run(call: KernelCall[ReduceMeanRules]) -> Any:
    node = call.rules
    live = call.live
    if bool(node.noop_with_empty_axes) and (node.axes is None or len(node.axes) == 0):
        return call.finish(live(node.data))
    if node.data.is_float:
        return call.finish(
            live(node.data).mean(
                live(reduced_dims(node.data, node.axes)), keepdim=live(bool(node.keepdims))
            )
        )
    return call.finish(
        reduce_mean(
            live(node.data),
            live(node.axes),
            keepdim=live(bool(node.keepdims)),
            noop=live(bool(node.noop_with_empty_axes)),
        )
    )
