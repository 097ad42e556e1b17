# Generated from specs/reduction/ArgMin.yaml. Do not edit.
"""The torch kernel of ArgMin."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.arg_min_op import ArgMinRules


def ArgMin(
    data: Any,
    *,
    axis: int | None = None,
    keepdims: int | None = None,
    select_last_index: int | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            ArgMinRules,
            {
                "data": data,
                "axis": axis,
                "keepdims": keepdims,
                "select_last_index": select_last_index,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[ArgMinRules]) -> Any:
    node = call.rules
    live = call.live
    if not node.select_last_index:
        return call.finish(
            live(node.data).argmin(live(node.axis), keepdim=live(bool(node.keepdims)))
        )
    return call.finish(
        live(node.data).shape[live(node.axis)]
        - 1
        - live(node.data)
        .flip(live(node.axis))
        .argmin(live(node.axis), keepdim=live(bool(node.keepdims)))
    )
