# Generated from specs/sequence/SequenceLength.yaml. Do not edit.
"""The torch kernel of SequenceLength."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..operators.sequence_length_op import SequenceLengthRules


def SequenceLength(input_sequence: Any, *, opset: int = 11, output_count: int | None = None) -> Any:
    return _run(
        KernelCall(SequenceLengthRules, {"input_sequence": input_sequence}, opset, output_count)
    )


def _run(call: KernelCall[SequenceLengthRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(torch.tensor(len(live(node.input_sequence)), device=call.device))
