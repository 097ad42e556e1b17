# Generated from specs/normalization/LRN.yaml. Do not edit.
from ..library.reference._lrn_op import neighboring_squares


def LRN(X, alpha, beta, bias, size, **_):
    return X / (bias + alpha / size * neighboring_squares(X, size)) ** beta
