# Generated from specs/draws/quantization.py. Do not edit.
"""Codes, scales and zero points."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from onnxforge.core.types import Array, DType
from onnxforge.rules.drawing import Draw, Sample

from .basic import axis_of, chance, choice, integer, is_fixed, random_array


def random_codes(
    draw: Draw, shape: Sequence[int], dtype: str | None = None, zero: bool = False
) -> Sample:
    """New integers from the whole range of their type, or small floats."""
    element = draw.dtype() if dtype is None else DType(dtype)
    low, high = (0, 0) if zero else element.limits if element.is_integer else (-6, 6)
    if element is DType.INT8 and chance(draw):  # Quantizers offer this range for older CPUs.
        low, high = low // 2, high // 2

    def fill(sizes: tuple[int, ...], generator: np.random.Generator) -> Array:
        return random_array(generator, sizes, element, low, high)

    return draw.fresh(shape, fill)


def random_zero_point(draw: Draw, shape: Sequence[int] = (), dtype: str | None = None) -> Sample:
    """That of int32 must be zero, and that of a float type is in practice."""
    element = draw.dtype() if dtype is None else DType(dtype)
    zero = element is DType.INT32 or chance(draw, 0.8 if element.is_float else 0.25)
    return random_codes(draw, shape, element, zero)


def random_scale(
    draw: Draw, shape: Sequence[int] = (), about: float = 0.03, dtype: str | None = None
) -> Sample:
    element = draw.dtype() if dtype is None else DType(dtype)
    has_ties = chance(draw, 0.3)

    def fill(sizes: tuple[int, ...], generator: np.random.Generator) -> Array:
        exponents = np.log2(about) + generator.uniform(-2, 2, sizes)
        scales = 2 ** (np.round(exponents) if has_ties else exponents)
        return np.asarray(np.ceil(scales) if element.is_integer else scales).astype(element.numpy)

    return draw.fresh(shape, fill)


@dataclass(frozen=True)
class Granularity:
    shape: Sequence[int]
    axis: int | None = None
    block_size: int | None = None


def random_granularity(draw: Draw, x: Sample, per_axis: bool, blocked: bool) -> Granularity:
    if not (x.rank and per_axis) or chance(draw, 0.3):
        return Granularity(choice(draw, [], [], [1]) if x.rank else [])
    axis = axis_of(draw, x)
    if blocked and is_fixed([x.shape[axis]]) and chance(draw):
        block_size, shape = integer(draw, 1, 3), list(x.shape)
        shape[axis] = -(-shape[axis] // block_size)
        return Granularity(shape, axis, block_size)
    return Granularity([x.shape[axis]], axis)
