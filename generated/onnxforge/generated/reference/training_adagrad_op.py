# Generated from specs/training/Adagrad.yaml. Do not edit.
from ..library.reference.training import after_adagrad


def Adagrad(R, T, inputs, decay_factor, epsilon, norm_coefficient, **_):
    return after_adagrad(inputs, R, T, decay_factor, epsilon, norm_coefficient)
