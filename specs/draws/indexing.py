"""Indices that fit a tensor, and lists of operands."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from onnxforge.core.types import Array
from onnxforge.rules.drawing import Draw, Sample

from .basic import broadcastable, chance, choice, integer, tensor


def broadcast_operands(draw: Draw, special: bool) -> list[Sample]:
    """The inputs of Max, Sum and the like, which broadcast since opset 8."""
    first = tensor(draw, special=special)
    if draw.opset >= 8 and chance(draw, 0.2):
        return [first, draw.stored(np.array(integer(draw, 0, 2), first.dtype.numpy))]
    count = choice(draw, 0, 1, 1, 1, 2, 3)
    shapes = [
        broadcastable(draw, first.shape, grow=index == 0) if draw.opset >= 8 else first.shape
        for index in range(count)
    ]
    return [first, *(tensor(draw, shape, dtype=first.dtype, special=special) for shape in shapes)]


def part_sizes(draw: Draw, total: int, count: int) -> list[int]:
    cuts = [0, *sorted(integer(draw, 0, total) for _ in range(count - 1)), total]
    return np.diff(cuts).tolist()


def index_tuples(draw: Draw, shape: Sequence[int], sizes: Sequence[int], distinct: bool) -> Sample:
    """Indices of the shape `[*shape, len(sizes)]`, whose last axis holds coordinates in `sizes`."""
    dtype, bounds = draw.dtype(), np.array(sizes, np.int64)

    def fill(full: tuple[int, ...], generator: np.random.Generator) -> Array:
        count = math.prod(full[:-1])
        flat = generator.choice(math.prod(sizes), count, replace=not distinct)
        coordinates = np.array(np.unravel_index(flat, sizes) if sizes else []).T.reshape(full)
        return (coordinates - bounds * generator.integers(2, size=full)).astype(dtype.numpy)

    return draw.fresh([*shape, len(sizes)], fill)


def element_indices(draw: Draw, data: Sample, axis: int, distinct: bool) -> Sample:
    """Indices along an axis, in a tensor that is no larger than `data` on the other axes."""
    dtype, size = draw.dtype(), int(data.shape[axis])
    shape = [item if chance(draw, 0.7) else integer(draw, 1, item) for item in data.shape]
    shape[axis] = integer(draw, 0 if chance(draw, 0.1) else 1, size if distinct else 5)
    negative = draw.opset >= 11 and chance(draw)

    def fill(full: tuple[int, ...], generator: np.random.Generator) -> Array:
        indices: Any = generator.integers(size, size=full)
        if distinct:
            sizes = list(full)
            sizes[axis] = size
            indices = generator.random(sizes).argsort(axis).take(range(full[axis]), axis)
        return (indices - negative * size * generator.integers(2, size=full)).astype(dtype.numpy)

    return draw.fresh(shape, fill)


def scatter_reduction(draw: Draw, data: Sample) -> str:
    """One that the opset has, and that means something for the type."""
    names = ["none", "add", "mul"]
    if draw.opset >= 18 and not data.dtype.startswith("complex"):
        names += ["max", "min"] + ["mean"] * 3 * (draw.opset >= 29 and data.dtype != "bool")
    return "none" if data.dtype == "string" else choice(draw, *names)
