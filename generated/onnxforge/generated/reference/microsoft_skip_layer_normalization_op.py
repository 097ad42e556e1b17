# Generated from specs/microsoft/SkipLayerNormalization.yaml. Do not edit.
from ..library.reference.fusions import normalized_last_axis


def SkipLayerNormalization(input, skip, gamma, beta, bias, epsilon, **_):
    let_total = lambda: input + skip + (0 if bias is None else bias)
    return (*normalized_last_axis(let_total(), gamma, beta, epsilon, centered=True), let_total())
