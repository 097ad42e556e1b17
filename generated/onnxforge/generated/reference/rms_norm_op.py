# Generated from specs/fused/RMSNorm.yaml. Do not edit.
from ..library.reference.functions import scaled_by_rms


def RMSNorm(X, weight, axis, epsilon, **_):
    return scaled_by_rms(X, axis, epsilon, weight, None)
