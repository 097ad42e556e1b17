# Generated from specs/normalization/LpNormalization.yaml. Do not edit.
"""The torch kernel of LpNormalization."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._lp_normalization_op import normalize
from ..operators.lp_normalization_op import LpNormalizationRules


def LpNormalization(
    input: Any,
    *,
    axis: int | None = None,
    p: int | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            LpNormalizationRules, {"input": input, "axis": axis, "p": p}, opset, output_count
        )
    )


def _run(call: KernelCall[LpNormalizationRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(normalize(live(node.input), p=live(node.p), dim=live(node.axis)))
