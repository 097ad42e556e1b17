# Generated from specs/fused/LayerNorm.yaml. Do not edit.
"""The torch kernel of LayerNorm."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.layer_norm_op import LayerNormRules


def LayerNorm(
    X: Any,
    weight: Any | None = None,
    bias: Any | None = None,
    *,
    axis: int | None = None,
    epsilon: float | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            LayerNormRules,
            {"X": X, "weight": weight, "bias": bias, "axis": axis, "epsilon": epsilon},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[LayerNormRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        F.layer_norm(
            live(node.X),
            live(node.X).shape[live(node.axis) :],
            weight=live(node.weight),
            bias=live(node.bias),
            eps=live(node.epsilon),
        )
    )
