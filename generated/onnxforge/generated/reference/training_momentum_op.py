# Generated from specs/training/Momentum.yaml. Do not edit.
from ..library.reference.training import after_momentum


def Momentum(R, T, inputs, alpha, beta, mode, norm_coefficient, **_):
    return after_momentum(inputs, R, T, alpha, beta, norm_coefficient, mode)
