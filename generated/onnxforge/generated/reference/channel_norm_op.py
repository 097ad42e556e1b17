# Generated from specs/fused/ChannelNorm.yaml. Do not edit.
from ..library.reference.normalization import per_channel, standardized


def ChannelNorm(X, weight, bias, epsilon, **_):
    return standardized(X, (1,), epsilon)[0] * (1 if weight is None else per_channel(weight, X)) + (
        0 if bias is None else per_channel(bias, X)
    )
