# Generated from specs/normalization/GroupNormalization.yaml. Do not edit.
"""The torch kernel of GroupNormalization."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.normalization import group_norm
from ..operators.group_normalization_op import GroupNormalizationRules


def GroupNormalization(
    X: Any,
    scale: Any,
    bias: Any,
    *,
    epsilon: float | None = None,
    num_groups: int | None = None,
    stash_type: int | None = None,
    opset: int = 21,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            GroupNormalizationRules,
            {
                "X": X,
                "scale": scale,
                "bias": bias,
                "epsilon": epsilon,
                "num_groups": num_groups,
                "stash_type": stash_type,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[GroupNormalizationRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        group_norm(
            live(node.X),
            live(node.scale),
            live(node.bias),
            live(node.epsilon),
            groups=live(node.num_groups),
        )
    )
