# Generated from specs/training/SoftmaxCrossEntropyLoss.yaml. Do not edit.
"""The NumPy reference of SoftmaxCrossEntropyLoss."""

from typing import Any

from ..library.reference.reduction import log_probabilities
from ..library.reference.training import negative_likelihood


def SoftmaxCrossEntropyLoss(
    *,
    scores: Any,
    labels: Any,
    weights: Any,
    ignore_index: Any,
    reduction: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return (
        negative_likelihood(
            log_probabilities(scores, (1,)), labels, weights, ignore_index, reduction
        ),
        log_probabilities(scores, (1,)),
    )
