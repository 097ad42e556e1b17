# Generated from specs/qlinear/MatMulBnb4.yaml. Do not edit.
from ..library.reference.blocks import decoded_matrix


def MatMulBnb4(A, B, absmax, K, N, block_size, quant_type, transB, **_):
    return A @ decoded_matrix(
        B, absmax, N, K, block_size, "nf4" if quant_type else "fp4"
    ).transpose((1, 0) if transB else (0, 1))
