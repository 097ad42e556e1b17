# Generated from specs/recurrent/LSTM.yaml. Do not edit.
from ..library.reference.recurrent import gate_functions, long_short_term_memory


def LSTM(
    X, W, R, B, sequence_lens, initial_h, initial_c, P, activation_alpha, activation_beta,
    activations, clip, direction, input_forget, layout, **_,
):
    return long_short_term_memory(
        X, W, R, B, sequence_lens, initial_h, initial_c, P, direction, layout, clip, input_forget,
        gate_functions(activations, activation_alpha, activation_beta),
    )
