# Generated from specs/sequence/SequenceConstruct.yaml. Do not edit.
"""The torch kernel of SequenceConstruct."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.sequence_construct_op import SequenceConstructRules


def SequenceConstruct(*inputs: Any, opset: int = 11, output_count: int | None = None) -> Any:
    return _run(KernelCall(SequenceConstructRules, {"inputs": inputs}, opset, output_count))


def _run(call: KernelCall[SequenceConstructRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish([*live(node.inputs)])
