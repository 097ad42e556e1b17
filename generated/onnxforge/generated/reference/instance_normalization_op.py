# Generated from specs/normalization/InstanceNormalization.yaml. Do not edit.
from ..library.reference.normalization import normalized_groups


def InstanceNormalization(input, scale, B, epsilon, **_):
    return normalized_groups(input, input.shape[1], scale, B, epsilon)
