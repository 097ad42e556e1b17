# Generated from specs/sequence/SplitToSequence.yaml. Do not edit.
"""The torch kernel of SplitToSequence."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.sequences import split_to_sequence
from ..library.rules.sequences import piece_sizes
from ..operators.split_to_sequence_op import SplitToSequenceRules


def SplitToSequence(
    input: Any,
    split: Any | None = None,
    *,
    axis: int | None = None,
    keepdims: int | None = None,
    opset: int = 24,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            SplitToSequenceRules,
            {"input": input, "split": split, "axis": axis, "keepdims": keepdims},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[SplitToSequenceRules]) -> Any:
    node = call.rules
    live = call.live
    if node.input.dtype != "string" and (node.split is None and (not node.keepdims)):
        return call.finish(list(live(node.input).unbind(live(node.axis))))
    if (
        node.input.dtype != "string"
        and piece_sizes(node.split) is not None
        and (node.input.shape[node.axis] > 0)
    ):
        return call.finish(
            list(live(node.input).split(live(piece_sizes(node.split)), dim=live(node.axis)))
        )
    return call.finish(
        split_to_sequence(
            live(node.input),
            live(node.split).tolist()
            if piece_sizes(node.split) is None
            else live(piece_sizes(node.split)),
            live(node.axis),
            keepdim=live(not (node.split is None and (not node.keepdims))),
        )
    )
