# Generated from specs/reduction/ArgMax.yaml. Do not edit.
"""The torch kernel of ArgMax."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.arg_max_op import ArgMaxRules


def ArgMax(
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
            ArgMaxRules,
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


def _run(call: KernelCall[ArgMaxRules]) -> Any:
    node = call.rules
    live = call.live
    if not node.select_last_index:
        return call.finish(
            live(node.data).argmax(live(node.axis), keepdim=live(bool(node.keepdims)))
        )
    return call.finish(
        live(node.data).shape[live(node.axis)]
        - 1
        - live(node.data)
        .flip(live(node.axis))
        .argmax(live(node.axis), keepdim=live(bool(node.keepdims)))
    )
