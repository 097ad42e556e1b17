# Generated from specs/fused/LayerNorm.yaml. Do not edit.
from ..library.reference.functions import scaled_by_rms


def LayerNorm(X, weight, bias, axis, epsilon, **_):
    return scaled_by_rms(
        X - X.mean(tuple(range(axis, 0)), keepdims=True), axis, epsilon, weight, bias
    )
