# Generated from specs/training/NegativeLogLikelihoodLoss.yaml. Do not edit.
"""The torch kernel of NegativeLogLikelihoodLoss."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.training import likelihood_loss
from ..library.rules.training import loss_options
from ..operators.negative_log_likelihood_loss_op import NegativeLogLikelihoodLossRules


def NegativeLogLikelihoodLoss(
    input: Any,
    target: Any,
    weight: Any | None = None,
    *,
    ignore_index: int | None = None,
    reduction: str | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            NegativeLogLikelihoodLossRules,
            {
                "input": input,
                "target": target,
                "weight": weight,
                "ignore_index": ignore_index,
                "reduction": reduction,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[NegativeLogLikelihoodLossRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        node.target.dtype == "int64"
        and (node.weight is None or node.weight.is_stored)
        and (node.input.rank == 2)
    ):
        return call.finish(
            F.nll_loss(
                live(node.input),
                live(node.target),
                weight=live(node.weight),
                **live(loss_options(node.ignore_index, node.reduction)),
            )
        )
    return call.finish(
        likelihood_loss(
            live(node.input),
            live(node.target),
            weight=live(node.weight),
            **live(loss_options(node.ignore_index, node.reduction)),
        )
    )
