# Generated from specs/recurrent/GRU.yaml. Do not edit.
from ..library.reference.recurrent import gate_functions, gated_recurrent_unit


def GRU(
    X, W, R, B, sequence_lens, initial_h, activation_alpha, activation_beta, activations, clip,
    direction, layout, linear_before_reset, **_,
):
    return gated_recurrent_unit(
        X, W, R, B, sequence_lens, initial_h, direction, layout, clip,
        gate_functions(activations, activation_alpha, activation_beta), linear_before_reset,
    )
