# Generated from specs/sequence/SequenceEmpty.yaml. Do not edit.
"""The torch kernel of SequenceEmpty."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.sequence_empty_op import SequenceEmptyRules


def SequenceEmpty(
    *, dtype: int | None = None, opset: int = 11, output_count: int | None = None
) -> Any:
    return _run(KernelCall(SequenceEmptyRules, {"dtype": dtype}, opset, output_count))


def _run(call: KernelCall[SequenceEmptyRules]) -> Any:
    return call.finish([])
