# Generated from specs/qlinear/QLinearAdd.yaml. Do not edit.
from ..library.reference.quantization import dequantized, quantized_as


def QLinearAdd(A, A_scale, A_zero_point, B, B_scale, B_zero_point, C_scale, C_zero_point, **_):
    return quantized_as(
        dequantized(A, A_scale, A_zero_point) + dequantized(B, B_scale, B_zero_point),
        C_scale, C_zero_point, A,
    )
