# Generated from specs/normalization/RMSNormalization.yaml. Do not edit.
from ..library.reference.functions import scaled_by_rms


def RMSNormalization(X, scale, axis, epsilon, **_):
    return scaled_by_rms(X, axis, epsilon, scale, None)
