# Generated from specs/training/SoftmaxCrossEntropyLoss.yaml. Do not edit.
"""The torch kernel of SoftmaxCrossEntropyLoss."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.training import cross_entropy_loss
from ..library.rules.training import loss_options
from ..operators.softmax_cross_entropy_loss_op import SoftmaxCrossEntropyLossRules


def SoftmaxCrossEntropyLoss(
    scores: Any,
    labels: Any,
    weights: Any | None = None,
    *,
    ignore_index: int | None = None,
    reduction: str | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            SoftmaxCrossEntropyLossRules,
            {
                "scores": scores,
                "labels": labels,
                "weights": weights,
                "ignore_index": ignore_index,
                "reduction": reduction,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[SoftmaxCrossEntropyLossRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        cross_entropy_loss(
            live(node.scores),
            live(node.labels),
            weight=live(node.weights),
            **live(loss_options(node.ignore_index, node.reduction)),
        )
    )
