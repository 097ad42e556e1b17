# Generated from specs/sequence/SequenceAt.yaml. Do not edit.
"""The torch kernel of SequenceAt."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.sequence_at_op import SequenceAtRules


def SequenceAt(
    input_sequence: Any, position: Any, *, opset: int = 11, output_count: int | None = None
) -> Any:
    return _run(
        KernelCall(
            SequenceAtRules,
            {"input_sequence": input_sequence, "position": position},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[SequenceAtRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input_sequence)[live(node.position)])
