# Generated from specs/reference/blocks.py. Do not edit.
"""Weights that are quantized in blocks."""

from typing import Any

import numpy as np

from onnxforge.core.types import Array

from .packing import unpacked_rows


def block_product(
    a: Array, b: Array, scales: Array, zeros: Any, groups: Any, n: int, bits: int, block_size: int
) -> Array:
    k = a.shape[-1]
    if not b.size:
        return np.zeros((*a.shape[:-1], n))
    scales = scales.reshape(n, -1)
    zeros = np.full(scales.shape, 2 ** (bits - 1)) if zeros is None else zeros.reshape(n, -1)
    if zeros.dtype == np.uint8:
        zeros = unpacked_rows(zeros, scales.shape[1], 2**bits, 1, 1)
    block = [i // block_size if groups is None else groups[i] for i in range(k)]
    codes = unpacked_rows(b.reshape(n, -1), k, 2**bits, 1, 1)
    return a @ ((codes - zeros[:, block]) * scales[:, block]).T


def gathered_blocks(
    data: Array,
    indices: Array,
    scales: Array,
    zeros: Any,
    axes: tuple[int, int],
    bits: int,
    block_size: int,
) -> Array:
    gather_axis, axis = axes
    if data.dtype == np.uint8:
        data = unpacked_rows(data, data.shape[-1] * 8 // bits, 2**bits, 1, -1)
        if zeros is None:
            zeros = np.full(scales.shape, 2 ** (bits - 1))
        else:
            zeros = unpacked_rows(zeros, scales.shape[-1], 2**bits, 1, -1)
    block = np.arange(data.shape[axis]) // (block_size or data.shape[axis])
    centers = 0 if zeros is None else zeros.astype(float).take(block, axis)
    table = (data.astype(float) - centers) * scales.take(block, axis)
    count = table.shape[gather_axis]
    table = np.insert(table, count, 0, gather_axis)
    is_inside = (indices >= -count) & (indices < count)
    return table.take(np.where(is_inside, indices % count, count), gather_axis)
