# Generated from specs/training/NegativeLogLikelihoodLoss.yaml. Do not edit.
"""The NumPy reference of NegativeLogLikelihoodLoss."""

from typing import Any

from ..library.reference.training import negative_likelihood


def NegativeLogLikelihoodLoss(
    *,
    input: Any,
    target: Any,
    weight: Any,
    ignore_index: Any,
    reduction: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return negative_likelihood(input, target, weight, ignore_index, reduction)
