# Generated from specs/normalization/BatchNormalization.yaml. Do not edit.
"""The torch kernel of BatchNormalization."""

from collections.abc import Sequence
from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.normalization import batch_norm
from ..library.rules.operands import are_stored
from ..operators.batch_normalization_op import BatchNormalizationRules


def BatchNormalization(
    X: Any,
    scale: Any,
    B: Any,
    input_mean: Any,
    input_var: Any,
    *,
    epsilon: float | None = None,
    momentum: float | None = None,
    training_mode: int | None = None,
    spatial: int | None = None,
    is_test: int | None = None,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 15,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            BatchNormalizationRules,
            {
                "X": X,
                "scale": scale,
                "B": B,
                "input_mean": input_mean,
                "input_var": input_var,
                "epsilon": epsilon,
                "momentum": momentum,
                "training_mode": training_mode,
                "spatial": spatial,
                "is_test": is_test,
                "consumed_inputs": consumed_inputs,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[BatchNormalizationRules]) -> Any:
    node = call.rules
    live = call.live
    if node.needs_at_most(1) and (
        (
            not (
                bool(node.training_mode)
                if node.opset >= 14
                else len(node.node.outputs) > 1 and (not node.is_test)
            )
            and node.spatial
            and (node.X.rank > 1)
            and (node.X.dtype == node.scale.dtype == node.input_mean.dtype)
        )
        and are_stored(node.input_mean, node.input_var)
    ):
        return call.finish(
            F.batch_norm(
                live(node.X),
                live(node.input_mean),
                live(node.input_var),
                live(node.scale),
                live(node.B),
                eps=live(node.epsilon),
            ),
            1,
        )
    return call.finish(
        batch_norm(
            live(node.X),
            live(node.scale),
            live(node.B),
            live(node.input_mean),
            live(node.input_var),
            live(node.epsilon),
            momentum=live(
                node.momentum
                if (
                    bool(node.training_mode)
                    if node.opset >= 14
                    else len(node.node.outputs) > 1 and (not node.is_test)
                )
                else None
            ),
        )
    )
