# Generated from specs/quantization/MatMulInteger.yaml. Do not edit.
from ..library.reference.quantization import code_product


def MatMulInteger(A, B, a_zero_point, b_zero_point, **_):
    return code_product(A, B, a_zero_point, b_zero_point)
