# Generated from specs/training/NegativeLogLikelihoodLoss.yaml. Do not edit.
from ..library.reference.training import negative_likelihood


def NegativeLogLikelihoodLoss(input, target, weight, ignore_index, reduction, **_):
    return negative_likelihood(input, target, weight, ignore_index, reduction)
