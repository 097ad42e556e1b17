# Generated from specs/normalization/GroupNormalization.yaml. Do not edit.
from ..library.reference.normalization import normalized_groups


def GroupNormalization(X, scale, bias, epsilon, num_groups, **_):
    return normalized_groups(X, num_groups, scale, bias, epsilon)
