# Generated from specs/shape/Slice.yaml. Do not edit.
"""The torch kernel of Slice."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.layout import slice_axes
from ..library.rules.layout import index_of, slices_by_axis
from ..operators.slice_op import SliceRules


def Slice(
    data: Any,
    starts: Any | None = None,
    ends: Any | None = None,
    axes: Any | None = None,
    steps: Any | None = None,
    *,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            SliceRules,
            {"data": data, "starts": starts, "ends": ends, "axes": axes, "steps": steps},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[SliceRules]) -> Any:
    node = call.rules
    live = call.live
    if all(
        (
            cut.step is None or cut.step > 0
            for cut in slices_by_axis(node.starts, node.ends, node.axes, node.steps).values()
        )
    ):
        return call.finish(
            live(node.data)[
                live(
                    index_of(
                        node.data, slices_by_axis(node.starts, node.ends, node.axes, node.steps)
                    )
                )
            ]
        )
    return call.finish(
        slice_axes(
            live(node.data), live(node.starts), live(node.ends), live(node.axes), live(node.steps)
        )
    )
