# Generated from specs/microsoft/GroupNorm.yaml. Do not edit.
from ..library.reference.fusions import normalized_image


def GroupNorm(X, gamma, beta, activation, channels_last, epsilon, groups, **_):
    return normalized_image(X, gamma, beta, groups, epsilon, channels_last, activation)
