# Generated from specs/recurrent/RNN.yaml. Do not edit.
from ..library.reference.recurrent import gate_functions, simple_recurrence


def RNN(
    X, W, R, B, sequence_lens, initial_h, activation_alpha, activation_beta, activations, clip,
    direction, layout, **_,
):
    return simple_recurrence(
        X, W, R, B, sequence_lens, initial_h, direction, layout, clip,
        gate_functions(activations, activation_alpha, activation_beta),
    )
