# Generated from specs/qlinear/DynamicQuantizeLSTM.yaml. Do not edit.
from ..library.reference.quantized_lstm import rounding_lstm
from ..library.reference.recurrent import gate_functions


def DynamicQuantizeLSTM(
    X, W, R, B, sequence_lens, initial_h, initial_c, P, W_scale, W_zero_point, R_scale,
    R_zero_point, activation_alpha, activation_beta, activations, clip, direction, input_forget,
    **_,
):
    return rounding_lstm(
        X, ((W, W_scale, W_zero_point), (R, R_scale, R_zero_point)), B, sequence_lens, initial_h,
        initial_c, P, direction, clip, input_forget,
        gate_functions(activations, activation_alpha, activation_beta),
    )
