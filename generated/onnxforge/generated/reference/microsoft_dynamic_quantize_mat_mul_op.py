# Generated from specs/qlinear/DynamicQuantizeMatMul.yaml. Do not edit.
from ..library.reference._microsoft_dynamic_quantize_mat_mul_op import dynamic_product


def DynamicQuantizeMatMul(A, B, b_scale, b_zero_point, bias, **_):
    return dynamic_product(A, B, b_scale, b_zero_point, bias)
