"""Calls that are recorded as simpler ones, which can then be folded and fused.

Each function takes the call with slots, and then its real arguments. None leaves it as it is.
"""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from ..graph.calls import Call
from ..graph.layouts import per_axis

MAX_UNROLLED_STEPS = 4


def _has_fixed_weights(call: Call) -> bool:
    return all(slot.constant for slot in call.inputs[1:])


def _is_single(call: Call) -> bool:
    return all(slot.dtype == torch.float32 and slot.numel != 0 for slot in call.inputs)


def _batch_norm(call: Call, x: Tensor, *arguments: Any) -> Tensor | None:
    weight, bias, mean, variance, training, _, epsilon, _ = arguments
    if training or not (_has_fixed_weights(call) and _is_single(call)):
        return None
    scale = (variance + epsilon).rsqrt() * (1 if weight is None else weight)
    shift = (0 if bias is None else bias) - mean * scale
    # Far from zero, the mean has to be subtracted first.
    if not ((mean * scale).abs() < 64).all():
        return None
    shape = (-1, *[1] * (x.ndim - 2))
    return x * scale.reshape(shape) + shift.reshape(shape)


def _prelu(call: Call, x: Tensor, weight: Tensor) -> Tensor | None:
    if weight.dtype != x.dtype:
        return None
    if weight.numel() == 1:
        return torch.where(x < 0, x * weight.reshape(()), x)
    if x.ndim < 2 or weight.numel() != x.shape[1]:
        return None
    return torch.where(x < 0, x * weight.reshape(-1, *[1] * (x.ndim - 2)), x)


def _matmul(call: Call, x: Tensor, weight: Tensor) -> Tensor | None:
    fits = _has_fixed_weights(call) and _is_single(call) and weight.ndim == 2
    return F.linear(x, weight.t()) if fits else None


def _full_convolution(x: Tensor, weight: Tensor, bias: Tensor | None, taps: list[int]) -> Tensor:
    """A transposed convolution of stride 1, as long as one of `taps` taps, with channels last."""
    convolve = F.conv1d if len(taps) == 1 else F.conv2d
    flipped = weight.transpose(0, 1).flip(list(range(2, weight.ndim)))
    y = convolve(x, flipped, bias, padding=[count - 1 for count in taps])
    for axis, count in enumerate(taps, 2):
        if early := count - weight.shape[axis]:
            y = y.narrow(axis, early, y.shape[axis] - early)
    return y.movedim(1, -1)


def _conv_transpose(call: Call, x: Tensor, weight: Tensor, bias: Any = None, *_: Any) -> Any:
    """A convolution with a set of channels for each phase of the stride."""
    rank = weight.ndim - 2
    stride, padding, extra, dilation = (
        per_axis(call[name], rank) for name in ("stride", "padding", "output_padding", "dilation")
    )
    plain = call["groups"] == 1 and max(dilation) == 1 and x.ndim == weight.ndim
    if not (plain and _has_fixed_weights(call) and _is_single(call)):
        return None
    taps = [-(-k // s) for k, s in zip(weight.shape[2:], stride, strict=True)]
    spare = [t * s - k for t, s, k in zip(taps, stride, weight.shape[2:], strict=True)]
    if any(e > p + s for e, p, s in zip(extra, padding, spare, strict=True)):
        return None
    if any(k < s for k, s in zip(weight.shape[2:], stride, strict=True)):
        return None
    if not weight.isfinite().all():  # Its product with the padding would be NaN.
        return None
    outputs = weight.shape[1]
    if any(spare):  # Filling the shorter phases up with zeros would spread an infinity.
        phases = itertools.product(*map(range, stride))
        cuts = [
            map(slice, (0, 0, *phase), [None] * weight.ndim, (1, 1, *stride)) for phase in phases
        ]
        by_phase = [weight[tuple(cut)] for cut in cuts]
        y = torch.cat([_full_convolution(x, each, bias, taps) for each in by_phase], -1)
    else:
        weight = weight.reshape(-1, outputs, *itertools.chain(*zip(taps, stride, strict=True)))
        tap_axes, phase_axes = range(2, weight.ndim, 2), range(3, weight.ndim, 2)
        weight = weight.permute(0, *phase_axes, 1, *tap_axes).flatten(1, rank + 1)
        bias = None if bias is None else bias.repeat(math.prod(stride))
        y = _full_convolution(x, weight, bias, taps)
    y = y.unflatten(-1, (*stride, outputs))
    y = y.flatten(1, 2) if rank == 1 else y.transpose(2, 3).flatten(3, 4).flatten(1, 2)
    for axis in range(rank):
        size = y.shape[axis + 1] - spare[axis] - 2 * padding[axis] + extra[axis]
        y = y.narrow(axis + 1, padding[axis], size)
    return y.movedim(-1, 1)


def _upsample(call: Call, x: Tensor, size: Any, factors: Any = None, *_: Any) -> Tensor | None:
    if size is not None or not factors or any(factor % 1 for factor in factors) or x.ndim != 4:
        return None
    (batch, channels, height, width), (down, across) = x.shape, map(int, factors)
    y = x.permute(0, 2, 3, 1)[:, :, None, :, None].expand(-1, -1, down, -1, across, -1)
    return y.reshape(batch, height * down, width * across, channels).permute(0, 3, 1, 2)


def _global_pool(call: Call, x: Tensor, size: Sequence[int]) -> Tensor | None:
    fits = all(count == 1 for count in size) and _is_single(call)
    return x.mean(list(range(-len(size), 0)), keepdim=True) if fits else None


def _repeat_interleave(call: Call, x: Tensor, repeats: Any = None, *_: Any, **__: Any) -> Any:
    if not isinstance(repeats, int) or call["dim"] is None or not x.ndim:
        return None
    axis = call["dim"] % x.ndim
    shape = (*x.shape[: axis + 1], repeats, *x.shape[axis + 1 :])
    return x.unsqueeze(axis + 1).expand(shape).flatten(axis, axis + 1)


def _roll(call: Call, x: Tensor, shifts: Sequence[int], dims: Sequence[int] = ()) -> Tensor | None:
    if not dims or not x.numel() or not x.ndim:
        return None
    for shift, axis in zip(shifts, dims, strict=True):
        size = x.shape[axis]
        front, back = x.split([-shift % size, size - -shift % size], axis)
        x = torch.cat([back, front], axis)
    return x


def _lstm_cell(call: Call, x: Tensor, state: Any, *weights: Any) -> Any:
    if not _is_single(call):
        return None
    gates = F.linear(x, *weights[0::2]) + F.linear(state[0], *weights[1::2])
    enter, forget, candidate, leave = gates.chunk(4, -1)
    c = forget.sigmoid() * state[1] + enter.sigmoid() * candidate.tanh()
    return leave.sigmoid() * c.tanh(), c


def _lstm(call: Call, x: Tensor, state: Any, weights: Any, *options: Any) -> Any:
    """For a few steps, as in streaming, torch's own spends most of its time on setting up."""
    if call.function is not torch.ops.aten.lstm.input or not _is_single(call):
        return None
    has_bias, layers, _, train, bidirectional, batch_first = options
    plain = layers == 1 and len(weights) == 2 + 2 * has_bias and not (train or bidirectional)
    if (
        not plain
        or not isinstance(count := x.shape[int(batch_first)], int)
        or count > MAX_UNROLLED_STEPS
    ):
        return None
    h, c, steps = state[0][0], state[1][0], []
    for step in x.unbind(int(batch_first)):
        h, c = _lstm_cell(call, step, (h, c), *weights)
        steps.append(h)
    return torch.stack(steps, int(batch_first)), h[None], c[None]


DECOMPOSITIONS: dict[str, Callable[..., Any]] = {"batch_norm": _batch_norm, "prelu": _prelu}
NATIVE_DECOMPOSITIONS: dict[str, Callable[..., Any]] = {
    **DECOMPOSITIONS,
    "adaptive_avg_pool1d": _global_pool,
    "adaptive_avg_pool2d": _global_pool,
    "conv_transpose1d": _conv_transpose,
    "conv_transpose2d": _conv_transpose,
    "lstm": _lstm,
    "lstm_cell": _lstm_cell,
    "matmul": _matmul,
    "repeat_interleave": _repeat_interleave,
    "roll": _roll,
    "upsample_nearest2d": _upsample,
}
