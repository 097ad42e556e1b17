# Generated from specs/sequence/SequenceInsert.yaml. Do not edit.
"""The torch kernel of SequenceInsert."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.sequences import sequence_insert
from ..operators.sequence_insert_op import SequenceInsertRules


def SequenceInsert(
    input_sequence: Any,
    tensor: Any,
    position: Any | None = None,
    *,
    opset: int = 11,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            SequenceInsertRules,
            {"input_sequence": input_sequence, "tensor": tensor, "position": position},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[SequenceInsertRules]) -> Any:
    node = call.rules
    live = call.live
    if node.position is None:
        return call.finish([*live(node.input_sequence), live(node.tensor)])
    return call.finish(
        sequence_insert(live(node.input_sequence), live(node.tensor), live(node.position))
    )
