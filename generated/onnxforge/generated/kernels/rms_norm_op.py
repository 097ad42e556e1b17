# Generated from specs/fused/RMSNorm.yaml. Do not edit.
"""The torch kernel of RMSNorm."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.rms_norm_op import RMSNormRules


def RMSNorm(
    X: Any,
    weight: Any | None = None,
    *,
    axis: int | None = None,
    epsilon: float | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            RMSNormRules,
            {"X": X, "weight": weight, "axis": axis, "epsilon": epsilon},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[RMSNormRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        F.rms_norm(
            live(node.X),
            live(node.X).shape[live(node.axis) :],
            weight=live(node.weight),
            eps=live(node.epsilon),
        )
    )
