# Generated from specs/indexing/ReverseSequence.yaml. Do not edit.
"""The torch kernel of ReverseSequence."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.rearranging import reverse_sequences
from ..operators.reverse_sequence_op import ReverseSequenceRules


def ReverseSequence(
    input: Any,
    sequence_lens: Any,
    *,
    batch_axis: int | None = None,
    time_axis: int | None = None,
    opset: int = 28,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            ReverseSequenceRules,
            {
                "input": input,
                "sequence_lens": sequence_lens,
                "batch_axis": batch_axis,
                "time_axis": time_axis,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[ReverseSequenceRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        reverse_sequences(live(node.input), live(node.sequence_lens), live(node.time_axis))
    )
