# Generated from specs/training/SoftmaxCrossEntropyLoss.yaml. Do not edit.
from ..library.reference.reduction import log_probabilities
from ..library.reference.training import negative_likelihood


def SoftmaxCrossEntropyLoss(scores, labels, weights, ignore_index, reduction, **_):
    let_logs = lambda: log_probabilities(scores, (1,))
    return (negative_likelihood(let_logs(), labels, weights, ignore_index, reduction), let_logs())
