# Generated from specs/reference/packing.py. Do not edit.
"""Rows of codes in a stream of bits."""

from collections.abc import Callable

import numpy as np

from onnxforge.core.types import Array, DType


def _each_row(x: Array, axis: int, length: int, row: Callable[[list[int]], list[int]]) -> Array:
    x = np.moveaxis(x, axis, -1)
    result = np.zeros((*x.shape[:-1], length), np.int64)
    for index in np.ndindex(*x.shape[:-1]):
        result[index] = row(x[index].tolist())
    return np.moveaxis(result, -1, axis)


def packed_rows(x: Array, radix: int, group: int, axis: int, to: DType) -> Array:
    width = len(f"{radix**group - 1:b}")
    length = -(-(-(-x.shape[axis] // group) * width) // to.bits)

    def pack(codes: list[int]) -> list[int]:
        stream = sum(c * radix ** (i % group) << i // group * width for i, c in enumerate(codes))
        return [(stream >> i * to.bits) % 2**to.bits for i in range(length)]

    return _each_row(x, axis, length, pack)


def unpacked_rows(x: Array, count: int, radix: int, group: int, axis: int) -> Array:
    width = len(f"{radix**group - 1:b}")
    stream = np.ascontiguousarray(np.moveaxis(x, axis, -1)).view(np.uint8)
    bits = np.unpackbits(stream, axis=-1, bitorder="little")
    position = np.arange(count)
    numbers = np.zeros((*stream.shape[:-1], count), np.int64)
    for bit in range(width):
        numbers += bits[..., position // group * width + bit].astype(np.int64) << bit
    return np.moveaxis(numbers // radix ** (position % group) % radix, -1, axis)
