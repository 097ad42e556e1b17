# Generated from specs/normalization/RMSNormalization.yaml. Do not edit.
"""The torch kernel of RMSNormalization."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.normalization import rms_norm
from ..operators.rms_normalization_op import RMSNormalizationRules


def RMSNormalization(
    X: Any,
    scale: Any,
    *,
    axis: int | None = None,
    epsilon: float | None = None,
    stash_type: int | None = None,
    opset: int = 23,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            RMSNormalizationRules,
            {"X": X, "scale": scale, "axis": axis, "epsilon": epsilon, "stash_type": stash_type},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[RMSNormalizationRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        rms_norm(live(node.X), live(node.scale), live(node.axis), live(node.epsilon))
    )
