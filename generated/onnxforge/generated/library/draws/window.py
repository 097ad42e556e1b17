# Generated from specs/draws/window.py. Do not edit.
"""Sliding windows, with inputs that they fit into."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from onnxforge.rules.drawing import Draw

from .basic import chance, choice, integers, size


@dataclass(frozen=True)
class RandomWindow:
    kernel: list[int]
    strides: list[int] | None
    dilations: list[int] | None
    pads: list[int] | None
    auto_pad: str
    input_sizes: list[int]


def random_window(draw: Draw, dilated: bool = True, rank: int | None = None) -> RandomWindow:
    rank = rank or choice(draw, 1, 2, 2, 3)
    kernel = integers(draw, rank, 1, 3)
    auto_pad = choice(draw, "NOTSET", "NOTSET", "NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER")
    strides = integers(draw, rank, 1, 3) if chance(draw) else None
    dilations = integers(draw, rank, 1, 2) if dilated and chance(draw, 0.3) else None
    pads = None
    if auto_pad == "NOTSET" and chance(draw, 0.7):
        pads = choice(draw, integers(draw, rank, 0, 1) * 2, integers(draw, 2 * rank, 0, 2))
    spans = [(k - 1) * d + 1 for k, d in zip(kernel, dilations or [1] * rank, strict=True)]
    sizes = [size(draw, span, span + 3) for span in spans]
    return RandomWindow(kernel, strides, dilations, pads, auto_pad, sizes)


def column_window(draw: Draw) -> RandomWindow:
    """A window of one dimension, over images that are one pixel wide."""
    line = random_window(draw, rank=1)
    pads = line.pads and [line.pads[0], 0, line.pads[1], choice(draw, 0, 0, 0, 1)]
    strides, dilations = (sizes and [*sizes, 1] for sizes in (line.strides, line.dilations))
    sizes = [*line.input_sizes, 1]
    return RandomWindow([*line.kernel, 1], strides, dilations, pads, line.auto_pad, sizes)


def pool_window(draw: Draw, dilated: bool) -> RandomWindow:
    """Every window holds an element of the input: a pool of nothing but padding is undefined."""
    window = random_window(draw, dilated, choice(draw, 1, 1, 2, 2, 2, 3, 3, 4))
    if window.pads is None:
        return window
    rank = len(window.kernel)
    pads = [min(pad, k - 1) for pad, k in zip(window.pads, window.kernel * 2, strict=True)]
    if window.dilations:
        return replace(window, pads=pads)
    least = [max(k - sum(pads[axis::rank]), 1) for axis, k in enumerate(window.kernel)]
    return replace(window, pads=pads, input_sizes=[size(draw, n, n + 4) for n in least])


def window_counts(window: RandomWindow, sizes: Sequence[int]) -> list[int]:
    """How many windows fit along each axis, with the explicit padding only."""
    rank = len(sizes)
    strides, dilations = window.strides or [1] * rank, window.dilations or [1] * rank
    pads = window.pads or [0] * 2 * rank
    return [
        (sizes[i] + sum(pads[i::rank]) - (window.kernel[i] - 1) * dilations[i] - 1) // strides[i]
        + 1
        for i in range(rank)
    ]
