"""Steps for products, convolutions and pooling. Each tells whether it could take the call."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor

from ..graph.calls import Call, Slot
from ..graph.layouts import merged_axes, per_axis
from ..passes.chains import Chain
from ..passes.folding import is_layer
from ..sizes import Dim, Size, ceil_div, equal, least
from . import panels
from .memory import Place
from .steps import StepBuilder

MAX_TAPS = 1024
MIN_CHANNELS = 16
"""The widest vector. Fewer channels are not worth a loop of their own."""


@dataclass(frozen=True)
class _Axis:
    size: Dim = 1
    step: Dim = 0
    places: Dim = 1
    taps: int = 1
    stride: int = 1
    dilation: int = 1
    padding: int = 0


@dataclass(frozen=True)
class _Window:
    data: Place
    images: Dim
    image_step: Dim
    channels: Dim
    y: _Axis
    x: _Axis

    def words(self, outside: Place | None = None) -> list[Any]:
        axes = vars(self.y), vars(self.x)
        return [self.data, outside, self.images, self.image_step, self.channels, axes]


def _channels_last(rank: int) -> list[int]:
    return [0, *range(2, rank), 1]


def _window(
    steps: StepBuilder, call: Call, x: Place, taps: list[int], stride: list[int]
) -> _Window:
    if not (equal(x.view.strides[1], 1) or equal(x.view.shape[1], 1)):
        x = steps.dense(x, _channels_last(x.view.ndim))
    rank = x.view.ndim - 2
    dilation = per_axis(call.arguments.get("dilation", [1]), rank)
    columns = x.view.shape[2:], x.view.strides[2:], call.outputs[0].shape[2:], taps, stride
    axes = [_Axis(), *map(_Axis, *columns, dilation, per_axis(call["padding"], rank))]
    return _Window(x, x.view.shape[0], x.view.strides[0], x.view.shape[1], *axes[-2:])


def _rows(steps: StepBuilder, x: Place) -> _Window:
    """A matrix, as an image of one line."""
    *leading, depth = x.view.shape
    loops = merged_axes(leading, [x.view.strides[:-1]], range(len(leading)))
    if len(loops) > 1 or not (equal(x.view.strides[-1], 1) or equal(depth, 1)):
        x, loops = steps.dense(x), [(math.prod(leading), (depth,))]
    ((count, (step,)),) = loops
    return _Window(x, 1, 0, depth, _Axis(), _Axis(count, step, count))


def add_linear(steps: StepBuilder, call: Call) -> bool:
    if not is_layer(call):
        return False
    window, columns = _rows(steps, steps[call["input"]]), call["weight"].shape[0]
    weights = steps.derived(panels.as_panels, call["weight"], steps.panel)
    bias = steps.padded_vector(call["bias"], columns)
    arguments = window.words(), weights, bias, steps.result(call), columns
    steps.add_host(call, "float_product", *arguments, columns=columns)
    return True


def add_convolution(steps: StepBuilder, call: Call) -> bool:
    if not is_layer(call):
        return False
    weight, x = call["weight"], steps[call["input"]]
    (columns, depth, *taps), groups = weight.shape, call["groups"]
    is_depthwise = groups == columns >= MIN_CHANNELS and depth == 1
    if math.prod(taps) > MAX_TAPS or not (groups == 1 or is_depthwise):
        return False
    window = _window(steps, call, x, taps, per_axis(call["stride"], len(taps)))
    result = steps.result(call, _channels_last(x.view.ndim))
    bias = steps.padded_vector(call["bias"], columns)
    window = replace(window, channels=depth * groups)
    zeros = steps.filled(window.channels, 0)
    is_wide = min(depth, columns) >= 24
    if is_depthwise:
        arguments = window.words(zeros), steps.derived(panels.by_tap, weight), bias, result
        steps.add_host(call, "channelwise", *arguments, columns=columns)
    elif is_wide and _suits_winograd(window) and _is_tame(steps, weight):
        forms = _both_forms(steps, weight, panels.winograd_panels)
        parts = window.words(zeros), forms, bias, result, columns
        steps.add_host(call, "winograd", *parts, _tiling(steps, window, columns), columns=columns)
    elif is_wide and _suits_line_winograd(window, columns) and _is_tame(steps, weight):
        forms = _both_forms(steps, weight, panels.line_winograd_panels)
        parts = window.words(zeros), forms, bias, result, columns
        steps.add_host(call, "line_winograd", *parts, _line_tiling(steps, window), columns=columns)
    else:
        weights = steps.derived(panels.as_panels, weight, steps.panel)
        window = _with_long_rows(steps, window) if depth < MIN_CHANNELS else window
        product = window.words(zeros), weights, bias, result, columns
        steps.add_host(call, "float_product", *product, columns=columns)
    return True


def _is_tame(steps: StepBuilder, weight: Slot) -> bool:
    """A weight that is huge, infinite or NaN would spread through Winograd's transforms."""
    return bool(steps.constants[weight].abs().max() < 1e6)


def _both_forms(steps: StepBuilder, weight: Slot, transform: Callable[..., Tensor]) -> list[Place]:
    """Small inputs, and tiles with extreme numbers, take the plain weights."""
    return [steps.derived(form, weight, steps.panel) for form in (transform, panels.as_panels)]


def _suits_winograd(window: _Window) -> bool:
    """It does a quarter of the products, but its weights are four times as large."""
    y, x = window.y, window.x
    plain = all((axis.taps, axis.stride, axis.dilation) == (3, 1, 1) for axis in (y, x))
    pixels = window.images * y.places * x.places
    # Where the sizes vary, the C++ asks this at each call.
    is_large = isinstance(pixels, Size) or (min(y.places, x.places) >= 7 and pixels >= 144)
    return plain and is_large


def _tiling(steps: StepBuilder, window: _Window, columns: int) -> list[Any]:
    """The room, and the tiles that are transformed at once: more, if the weights are large."""
    depth, workers = window.channels, torch.get_num_threads()
    tiles = window.images * ceil_div(window.y.places, 4) * ceil_div(window.x.places, 4)
    block = least(tiles, 12 if depth * columns <= 2**13 else 60)
    return [steps.new([workers * 36 * (block * (depth + columns) + 32)]), block, workers]


def _suits_line_winograd(window: _Window, columns: int) -> bool:
    """It does about half the products, with weights that are two or three times as large."""
    x = window.x
    results, _ = panels.line_tiling(x.taps)
    is_long = isinstance(x.places, Size) or x.places >= 24 * results
    fits = window.data.view.ndim == 3 and x.stride == 1 and 2 <= x.taps <= 64 and x.dilation <= 32
    return is_long and fits and columns % MIN_CHANNELS == 0


def _line_tiling(steps: StepBuilder, window: _Window) -> list[Any]:
    dilation, workers = window.x.dilation, torch.get_num_threads()
    results, groups = panels.line_tiling(window.x.taps)
    block = ceil_div(66, dilation) * dilation
    planes = (block + (groups - 1) * dilation) * window.channels + block * steps.panel + 32
    return [results, groups, steps.new([workers * 8 * planes]), block, workers]


def _with_long_rows(steps: StepBuilder, window: _Window) -> _Window:
    """With few channels, the taps of one line are read as one run, from a padded copy."""
    y, x, channels = window.y, window.x, window.channels
    if x.dilation != 1 or x.taps == 1:
        return window
    data = window.data
    if x.padding or y.padding or not equal(x.step, channels):
        height, width = y.size + 2 * y.padding, x.size + 2 * x.padding
        data = steps.new([window.images, channels, height, width], order=_channels_last(4))
        steps.copy(steps.filled(1, 0), data)
        inside = data.viewed(lambda v: v.narrow(2, y.padding, y.size).narrow(3, x.padding, x.size))
        steps.copy(window.data.viewed(lambda v: v if v.ndim == 4 else v.unsqueeze(2)), inside)
        y = replace(y, size=height, step=width * channels, padding=0)
        x = replace(x, size=width, step=channels, padding=0)
    image_step = data.view.strides[0]
    return _Window(data, window.images, image_step, channels * x.taps, y, replace(x, taps=1))


def add_pooling(steps: StepBuilder, call: Call) -> bool:
    source, rank = call["self"], int(call.name[-2])
    taps = per_axis(call["kernel_size"], rank)
    is_mean = call.name.startswith("avg")
    if is_mean and (
        any(call["padding"]) or call["ceil_mode"] or call.arguments.get("divisor_override")
    ):
        return False
    fits = source.dtype == torch.float32 and source.numel and len(source.shape) == rank + 2
    if not fits or source.shape[1] < MIN_CHANNELS or (count := math.prod(taps)) > MAX_TAPS:
        return False
    window = _window(steps, call, steps[source], taps, per_axis(call["stride"] or taps, rank))
    channels, result = window.channels, steps.result(call, _channels_last(rank + 2))
    weights = steps.filled(count * channels, 1 / count) if is_mean else None
    arguments = window.words(steps.filled(channels, -math.inf)), weights, steps.filled(channels, 0)
    steps.add_host(call, "channelwise", *arguments, result, columns=channels)
    return True


def add_integer_product(steps: StepBuilder, call: Call) -> bool:
    a, b, a_zero, b_zero = (call[name] for name in ("a", "b", "a_zero_point", "b_zero_point"))
    fixed = (
        b.constant and len(b.shape) == 2 and not (isinstance(b_zero, Slot) and not b_zero.constant)
    )
    if not (fixed and a.numel and b.numel) or b.shape[0] % 4 or getattr(a_zero, "numel", 1) != 1:
        return False
    function = _integer_step(steps, a, b, b_zero)
    as_bytes = function != "pair_product"
    codes = (
        steps.dense(steps[a]) if as_bytes else steps.copy(steps[a], steps.new(a.shape, torch.int16))
    )
    (depth, columns), start = b.shape, None
    if a_zero is not None:
        zero = steps[a_zero] if isinstance(a_zero, Slot) else steps.filled(1, a_zero, torch.int32)
        sums = steps.derived(panels.column_sums, b, b_zero, steps.panel)
        start = steps.new(sums.view.shape, torch.int32)
        types = (torch.int32, zero.view.dtype, torch.int32)
        steps.loop(Chain("return -int32(x1) * x2;", types), start, zero, sums)
    words, rows = depth * codes.view.dtype.itemsize // 4, math.prod(a.shape[:-1])
    window = _Window(codes, 1, 0, words, _Axis(), _Axis(rows, words, rows))
    weights = steps.derived(panels.integer_panels, b, b_zero, as_bytes, steps.panel)
    arguments = window.words(), weights, start, steps.result(call), columns
    steps.add_host(call, function, *arguments, columns=columns)
    return True


def _integer_step(steps: StepBuilder, a: Slot, b: Slot, b_zero: Slot | int | None) -> str:
    """The quickest one that is exact for these weights on this CPU."""
    if (a.dtype, b.dtype, b_zero) == (torch.uint8, torch.int8, None):
        if steps.multiplies_bytes:
            return "byte_product"
        if steps.multiplies_small_bytes and panels.never_saturates(steps.constants[b]):
            return "small_byte_product"
    return "pair_product"
