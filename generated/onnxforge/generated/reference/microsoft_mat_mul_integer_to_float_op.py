# Generated from specs/qlinear/MatMulIntegerToFloat.yaml. Do not edit.
from ..library.reference.quantization import code_product


def MatMulIntegerToFloat(A, B, a_scale, b_scale, a_zero_point, b_zero_point, bias, **_):
    return code_product(A, B, a_zero_point, b_zero_point) * a_scale * b_scale + (
        0 if bias is None else bias
    )
