# Generated from specs/ml/Normalizer.yaml. Do not edit.
"""The torch kernel of Normalizer."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._ml_normalizer_op import normalize_rows
from ..operators.ml_normalizer_op import MlNormalizerRules


def Normalizer(
    X: Any, *, norm: str | None = None, opset: int = 1, output_count: int | None = None
) -> Any:
    return _run(KernelCall(MlNormalizerRules, {"X": X, "norm": norm}, opset, output_count))


def _run(call: KernelCall[MlNormalizerRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(normalize_rows(live(node.X).float(), live(node.norm)))
