# Generated from specs/fused/DequantizeCodebook.yaml. Do not edit.
from ..library.reference.blocks import decoded_matrix


def DequantizeCodebook(codes, scales, rows, columns, block_size, table, **_):
    return decoded_matrix(codes, scales, rows, columns, block_size, table)
