# Generated from specs/indexing/Split.yaml. Do not edit.
"""The torch kernel of Split."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._split_op import split_into
from ..library.rules._split_op import fills_every_part
from ..operators.split_op import SplitRules


def Split(
    input: Any,
    lengths: Any | None = None,
    split: Any | None = None,
    *,
    axis: int | None = None,
    num_outputs: int | None = None,
    opset: int = 18,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            SplitRules,
            {
                "input": input,
                "lengths": lengths,
                "split": split,
                "axis": axis,
                "num_outputs": num_outputs,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[SplitRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        (node.split if node.lengths is None else node.lengths) is not None
        and len(node.split if node.lengths is None else node.lengths) > 0
        and (node.lengths is None)
    ):
        return call.finish(
            live(node.input).split(
                live(node.split if node.lengths is None else node.lengths), dim=live(node.axis or 0)
            )
        )
    if (node.split if node.lengths is None else node.lengths) is None and (
        node.opset < 18
        or fills_every_part(node.input.shape[node.axis or 0], len(node.node.outputs))
    ):
        return call.finish(
            live(node.input).chunk(live(len(node.node.outputs)), dim=live(node.axis or 0))
        )
    return call.finish(
        split_into(
            live(node.input),
            live(node.split if node.lengths is None else node.lengths),
            live(len(node.node.outputs)),
            live(node.axis or 0),
        )
    )
