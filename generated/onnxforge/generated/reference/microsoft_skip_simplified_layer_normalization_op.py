# Generated from specs/microsoft/SkipSimplifiedLayerNormalization.yaml. Do not edit.
from ..library.reference.fusions import normalized_last_axis


def SkipSimplifiedLayerNormalization(input, skip, gamma, bias, epsilon, **_):
    let_total = lambda: input + skip + (0 if bias is None else bias)
    return (*normalized_last_axis(let_total(), gamma, None, epsilon, centered=False), let_total())
