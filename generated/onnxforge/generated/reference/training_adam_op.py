# Generated from specs/training/Adam.yaml. Do not edit.
from ..library.reference.training import after_adam


def Adam(R, T, inputs, alpha, beta, epsilon, norm_coefficient, norm_coefficient_post, **_):
    return after_adam(inputs, R, T, alpha, beta, epsilon, norm_coefficient, norm_coefficient_post)
