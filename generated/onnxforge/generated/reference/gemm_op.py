# Generated from specs/linear/Gemm.yaml. Do not edit.
from ..library.reference._gemm_op import gemm


def Gemm(A, B, C, alpha, beta, transA, transB, **_):
    return gemm(A, B, C, alpha, beta, transA, transB)
