# Generated from specs/reference/interpolation.py. Do not edit.
"""Reading an array between its elements."""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from onnxforge.core.types import Array, DType

from .resizing import within_limits

_REACH = {"nearest": (0,), "linear": (0, 1), "cubic": (-1, 0, 1, 2)}


def _mirrored(place: Array, size: int, align_corners: int) -> Array:
    low, high = (0, size - 1) if align_corners else (-0.5, size - 0.5)
    if low == high:
        return place * 0
    turns, rest = np.divmod(place - low, high - low)
    return np.where(turns % 2, high - rest, low + rest)


def _share(distance: Array, mode: str) -> Array:
    if mode == "linear":
        return 1 - distance
    inner, outer = np.polyval([1.25, -2.25, 0, 1], distance), np.polyval([1, -5, 8, -4], distance)
    return np.where(distance <= 1, inner, -0.75 * outer)


def _interpolated(
    image: Array, places: Sequence[Array], mode: str, padding: str, align_corners: int = 0
) -> Array:
    """An image of [channels, *sizes] at the places, which have one array for each axis."""
    sizes = image.shape[1:]
    if mode == "nearest" and padding == "reflection":
        places = [_mirrored(p, n, align_corners) for p, n in zip(places, sizes, strict=True)]
    total = np.zeros(())
    for shifts in itertools.product(_REACH[mode], repeat=len(sizes)):
        index, weight, inside = [], np.ones(()), np.array(True)
        for place, shift, size in zip(places, shifts, sizes, strict=True):
            tap = np.rint(place) if mode == "nearest" else np.floor(place) + shift
            weight = weight * _share(np.abs(tap - place), mode)
            if padding == "zeros":
                inside = inside & (tap >= 0) & (tap < size)
            tap = _mirrored(tap, size, align_corners) if padding == "reflection" else tap
            index.append(np.clip(np.nan_to_num(tap), 0, size - 1).astype(np.int64))
        nothing = np.array("" if image.dtype == object else 0, image.dtype)
        values = np.where(inside, image[(slice(None), *index)], nothing)
        total = values if mode == "nearest" else total + values * weight
    return total


def sampled_grid(x: Array, grid: Array, mode: str, padding: str, align_corners: int) -> Array:
    y = np.zeros((*x.shape[:2], *grid.shape[1:-1]), x.dtype)
    dtype = DType.of(x)
    for n, image in enumerate(x):
        units = zip(np.moveaxis(grid[n], -1, 0)[::-1] / 2 + 0.5, x.shape[2:], strict=True)
        places = [u * (size - 1) if align_corners else u * size - 0.5 for u, size in units]
        values = _interpolated(image, places, mode, padding, align_corners)
        if mode != "nearest" and x.dtype.kind in "iub":
            values = np.round(values, 6)
            values = within_limits(values, dtype) if dtype.is_integer else values
        y[n] = values
    return y


def affine_points(theta: Array, size: Sequence[int], align_corners: int) -> Array:
    edges = [1 if align_corners else 1 - 1 / max(count, 1) for count in size[2:]]
    axes = [np.linspace(edge, -edge, n)[::-1] for edge, n in zip(edges, size[2:], strict=True)]
    coordinates = [*np.meshgrid(*axes, indexing="ij")[::-1], np.ones(size[2:])]
    return np.moveaxis(np.tensordot(theta, np.stack(coordinates), 1), 1, -1)


def convolve_deformed(
    x: Array,
    w: Array,
    offset: Array,
    b: Array | None,
    mask: Array | None,
    strides: Sequence[int] | None,
    pads: Sequence[int] | None,
    dilations: Sequence[int] | None,
    group: int,
    offset_group: int,
) -> Array:
    rank, sizes, taps = x.ndim - 2, offset.shape[2:], math.prod(w.shape[2:])
    strides, dilations, pads = strides or [1] * rank, dilations or [1] * rank, pads or [0] * rank
    offset = offset.reshape(len(x), offset_group, taps, rank, *sizes)
    y = np.zeros((len(x), len(w), *sizes))
    for n, (k, tap) in itertools.product(range(len(x)), enumerate(np.ndindex(*w.shape[2:]))):
        usual = [
            index * strides[axis] - pads[axis] + tap[axis] * dilations[axis]
            for axis, index in enumerate(np.indices(sizes))
        ]
        parts = [
            _interpolated(image, list(offset[n, g, k] + usual), "linear", "zeros")
            * (1 if mask is None else mask[n, g * taps + k])
            for g, image in enumerate(np.split(x[n], offset_group))
        ]
        pairs = np.split(w[(..., *tap)], group), np.split(np.concatenate(parts), group)
        y[n] += np.concatenate([np.tensordot(*pair, 1) for pair in zip(*pairs, strict=True)])
    return y if b is None else y + b.reshape(-1, *[1] * rank)
