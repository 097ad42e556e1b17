# Generated from specs/fused/DequantizedLinear.yaml. Do not edit.
import numpy as np
from .operands import buffer
from dataclasses import replace
from onnxforge.core.graph import Value
from typing import Any


def by_output(table: Value, transposed: int) -> Value:
    """With a row for each output."""
    return (
        table if transposed else replace(table, dims=table.shape[::-1], load=lambda: table.array.T)
    )


def packed_rows(
    codes: Value | None, weight: Value, transposed: int, block_size: int, like: Any = None
) -> Value:
    """Unsigned codes in bytes, low bits first, as MatMulNBits has them. Missing ones are zeros."""
    rows = by_output(codes or like, transposed).array
    bits, lowest = weight.dtype.bits, weight.dtype.limits[0]
    rows = (rows.astype(np.int16) * (codes is not None) - lowest).astype(np.uint8)
    rows = np.pad(rows, [(0, 0), (0, -rows.shape[1] % (block_size or 8 // bits))])
    packed = rows if bits == 8 else rows[:, 0::2] | rows[:, 1::2] << 4
    return buffer(packed, codes.name if codes else f"{weight.name}_zero_points")
