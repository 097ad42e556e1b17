# Generated from specs/microsoft/SkipGroupNorm.yaml. Do not edit.
from ..library.reference.fusions import normalized_image


def SkipGroupNorm(X, gamma, beta, skip, bias, activation, epsilon, groups, **_):
    let_total = lambda: (
        X + (skip[:, None, None] if skip.ndim == 2 else skip) + (0 if bias is None else bias)
    )
    return (normalized_image(let_total(), gamma, beta, groups, epsilon, 1, activation), let_total())
