# Generated from specs/microsoft/FusedGemm.yaml. Do not edit.
from ..library.reference.fusions import after_activation


def FusedGemm(
    A, B, C, activation, activation_alpha, activation_beta, activation_gamma, alpha, beta, transA,
    transB, **_,
):
    return after_activation(
        activation,
        [n for n in (activation_alpha, activation_beta, activation_gamma) if n is not None],
        alpha * (A.T if transA else A) @ (B.T if transB else B)
        + (0 if C is None or beta == 0 else beta * C),
    )
