# Generated from specs/qlinear/MatMulNBits.yaml. Do not edit.
from ..library.reference.blocks import block_product


def MatMulNBits(A, B, scales, zero_points, g_idx, bias, N, bits, block_size, **_):
    return block_product(A, B, scales, zero_points, g_idx, N, bits, block_size) + (
        0 if bias is None else bias
    )
