# Generated from specs/reference/pooling.py. Do not edit.
"""Pools, as a pass over the positions of the kernel."""

import math
from collections.abc import Iterator, Sequence
from functools import reduce

import numpy as np

from onnxforge.core.types import Array

from .window import resolved_pads

Tap = tuple[Array, Array, Array, Array]
"""For one position of the kernel in every window: the element, its place in the spatial axes,
whether that is in the input, and whether it counts if padding does."""


def pool_taps(
    x: Array,
    kernel: Sequence[int],
    strides: Sequence[int] | None,
    pads: Sequence[int] | None,
    dilations: Sequence[int] | None,
    auto_pad: str,
    ceil_mode: int,
) -> Iterator[Tap]:
    sizes = x.shape[2:]
    strides, dilations = strides or [1] * len(sizes), dilations or [1] * len(sizes)
    spans = [(k - 1) * d + 1 for k, d in zip(kernel, dilations, strict=True)]
    sides = resolved_pads(sizes, spans, strides, pads, auto_pad)
    rounds_up = ceil_mode and auto_pad == "NOTSET"
    starts = []
    for size, (before, after), span, stride in zip(sizes, sides, spans, strides, strict=True):
        count = (math.ceil if rounds_up else math.floor)(
            (size + before + after - span) / stride + 1
        )
        own = np.arange(count) * stride - before
        starts.append(own[:-1] if rounds_up and count > 0 and own[-1] >= size else own)
    corners = np.stack(np.meshgrid(*starts, indexing="ij"), axis=-1)
    for offsets in np.ndindex(*kernel):
        place = corners + np.multiply(offsets, dilations)
        inside = ((place >= 0) & (place < sizes)).all(-1)
        padded = (place < np.add(sizes, [after for _, after in sides])).all(-1)
        padded |= max(dilations) > 1
        place = np.moveaxis(np.where(inside[..., None], place, 0), -1, 0)
        yield x[(..., *place)], place, inside, padded


def pooled_maximum(x: Array, taps: Iterator[Tap], storage_order: int) -> tuple[Array, Array]:
    best, index = np.zeros((), x.dtype), np.array(-1)
    for values, place, inside, _ in taps:
        better = inside & ((index < 0) | (values > best) | (values != values))
        flat = np.ravel_multi_index(tuple(place), x.shape[2:], order="F" if storage_order else "C")
        best, index = np.where(better, values, best), np.where(better, flat, index)
    planes = np.arange(len(x) * x.shape[1]).reshape(*x.shape[:2], *[1] * (x.ndim - 2))
    return best, index + planes * math.prod(x.shape[2:])


def pooled_average(taps: Iterator[Tap], count_include_pad: int) -> Array:
    total, count = np.zeros(()), np.zeros(())
    for values, _, inside, padded in taps:
        total = total + np.where(inside, values, 0)
        count = count + (padded if count_include_pad else inside)
    return total / count


def pooled_norm(taps: Iterator[Tap], p: float) -> Array:
    powers = (np.where(inside, np.abs(values) ** p, 0) for values, _, inside, _ in taps)
    return reduce(np.add, powers) ** (1 / p)
