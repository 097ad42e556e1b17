# Generated from specs/fused/MaskedScatter.yaml. Do not edit.
from ..library.reference._masked_scatter_op import with_masked


def MaskedScatter(X, mask, updates, **_):
    return with_masked(X, mask, updates)
