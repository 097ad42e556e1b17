# Generated from specs/reference/window.py. Do not edit.
"""Sliding windows."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from onnxforge.core.types import Array


def resolved_pads(
    sizes: Sequence[int],
    spans: Sequence[int],
    strides: Sequence[int],
    pads: Sequence[int] | None,
    auto_pad: str,
) -> list[tuple[int, int]]:
    if auto_pad in ("NOTSET", "") and pads:
        return list(zip(pads[: len(sizes)], pads[len(sizes) :], strict=True))
    if not auto_pad.startswith("SAME"):
        return [(0, 0)] * len(sizes)
    pairs = []
    for size, span, stride in zip(sizes, spans, strides, strict=True):
        needed = max(0, (math.ceil(size / stride) - 1) * stride + span - size)
        small, large = math.floor(needed / 2), math.ceil(needed / 2)
        pairs.append((small, large) if auto_pad == "SAME_UPPER" else (large, small))
    return pairs


def last_axes_cut(*bounds: Iterable[Any]) -> Any:
    """An index of the last axes, from their starts, their ends and perhaps their steps."""
    return (..., *map(slice, *bounds))


def convolve(
    x: Array,
    w: Array,
    b: Array | None,
    strides: Sequence[int] | None,
    pads: Sequence[int] | None,
    dilations: Sequence[int] | None,
    group: int,
    auto_pad: str,
) -> Array:
    """A sum over the kernel's positions, each a matrix product with a shifted input."""
    rank = x.ndim - 2
    strides, dilations = strides or [1] * rank, dilations or [1] * rank
    spans = [(k - 1) * d + 1 for k, d in zip(w.shape[2:], dilations, strict=True)]
    x = np.pad(x, [(0, 0), (0, 0), *resolved_pads(x.shape[2:], spans, strides, pads, auto_pad)])
    sizes = [(n - span) // s + 1 for n, span, s in zip(x.shape[2:], spans, strides, strict=True)]
    total = np.zeros((len(x), group, len(w) // group, math.prod(sizes)), x.dtype)
    for offsets in np.ndindex(*w.shape[2:]):
        columns = zip(offsets, dilations, strides, sizes, strict=True)
        cuts = [slice(o * d, o * d + (n - 1) * s + 1, s) for o, d, s, n in columns]
        shifted = x[(slice(None), slice(None), *cuts)]
        taps = w[(..., *offsets)].reshape(group, len(w) // group, w.shape[1])
        total += taps @ shifted.reshape(len(x), group, w.shape[1], total.shape[-1])
    result = total.reshape(len(x), len(w), *sizes)
    return result if b is None else result + b.reshape(-1, *[1] * rank)


def convolve_transposed(
    x: Array,
    w: Array,
    b: Array | None,
    strides: Sequence[int] | None,
    pads: Sequence[int] | None,
    dilations: Sequence[int] | None,
    group: int,
    auto_pad: str,
    output_padding: Sequence[int] | None,
    output_shape: Sequence[int] | None,
) -> Array:
    """Each of the kernel's positions adds a spread copy of the input to the output."""
    rank, sizes = x.ndim - 2, np.array(x.shape[2:])
    steps, gaps = np.array(strides or [1] * rank), np.array(dilations or [1] * rank)
    reach = steps * (sizes - 1) + 1
    whole = reach + (np.array(w.shape[2:]) - 1) * gaps + np.array(output_padding or 0)
    starts, ends = np.reshape(pads if pads and auto_pad == "NOTSET" else [0] * 2 * rank, (2, rank))
    wanted = whole - starts - ends
    if output_shape or auto_pad.startswith("SAME"):
        wanted = np.array(output_shape[-rank:]) if output_shape else sizes * steps
        surplus = np.maximum(whole - wanted, 0)
        starts = surplus // 2 if auto_pad == "SAME_UPPER" else (surplus + 1) // 2
    y = np.zeros((len(x), group * w.shape[1], *np.maximum(whole, wanted)), x.dtype)
    grouped = x.reshape(len(x), group, len(w) // group, sizes.prod())
    for offsets in np.ndindex(*w.shape[2:]):
        taps = w[(..., *offsets)].reshape(group, len(w) // group, w.shape[1]).swapaxes(1, 2)
        cut = last_axes_cut(gaps * offsets, gaps * offsets + reach, steps)
        y[cut] += (taps @ grouped).reshape(*y.shape[:2], *sizes)
    y = y[last_axes_cut(starts, starts + wanted)]
    return y if b is None else y + b.reshape(-1, *[1] * rank)
