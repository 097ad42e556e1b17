# Generated from specs/indexing/NonZero.yaml. Do not edit.
"""The torch kernel of NonZero."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.non_zero_op import NonZeroRules


def NonZero(X: Any, *, opset: int = 13, output_count: int | None = None) -> Any:
    return _run(KernelCall(NonZeroRules, {"X": X}, opset, output_count))


def _run(call: KernelCall[NonZeroRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.X).nonzero().T)
