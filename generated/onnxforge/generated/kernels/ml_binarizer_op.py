# Generated from specs/ml/Binarizer.yaml. Do not edit.
"""The torch kernel of Binarizer."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.ml_binarizer_op import MlBinarizerRules


def Binarizer(
    X: Any, *, threshold: float | None = None, opset: int = 1, output_count: int | None = None
) -> Any:
    return _run(KernelCall(MlBinarizerRules, {"X": X, "threshold": threshold}, opset, output_count))


def _run(call: KernelCall[MlBinarizerRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish((live(node.X) > live(float(node.threshold))).to(live(node.X).dtype))
