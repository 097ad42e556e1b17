# Generated from specs/reference/window.py by `onnxforge generate`. Do not edit.
"""Sliding windows."""

import math
from collections.abc import Sequence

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
