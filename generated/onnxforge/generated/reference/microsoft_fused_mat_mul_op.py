# Generated from specs/microsoft/FusedMatMul.yaml. Do not edit.
from ..library.reference._microsoft_fused_mat_mul_op import as_operand


def FusedMatMul(A, B, alpha, transA, transB, transBatchA, transBatchB, **_):
    return alpha * (as_operand(A, transBatchA, transA) @ as_operand(B, transBatchB, transB))
