"""Normalisations, with the options that torch's own lack. Half types are computed in float."""

import torch
import torch.nn.functional as F
from torch import Tensor


def at_least_float(x: Tensor) -> Tensor:
    return x if x.dtype == torch.float32 else x.to(torch.promote_types(x.dtype, torch.float32))


def batch_norm(
    x: Tensor,
    scale: Tensor,
    bias: Tensor,
    mean: Tensor,
    variance: Tensor,
    eps: float,
    momentum: float | None = None,
) -> tuple[Tensor, ...]:
    """The result, the running statistics, and the mean and inverse deviation that were used.

    With a `momentum`, the batch's own statistics are used. They may cover more than the channels.
    """
    wide, running = at_least_float(x), [mean, variance]
    is_flattened = x.ndim > 2 and scale.shape != x.shape[1 : 1 + scale.ndim]
    shape = x.shape[1:] if is_flattened else scale.shape
    padded = (*shape, *[1] * (x.ndim - 1 - len(shape)))
    if momentum is not None:
        dims = [0, *range(1 + len(shape), x.ndim)]
        # `torch.var_mean` would make NaN of an infinite mean.
        variance, mean = wide.var(dims, correction=0), wide.mean(dims)
        running = [
            (at_least_float(old) * momentum + new.reshape(old.shape) * (1 - momentum)).to(old.dtype)
            for old, new in zip(running, (mean, variance), strict=True)
        ]
    inverse = torch.rsqrt(variance.to(torch.promote_types(variance.dtype, wide.dtype)) + eps)
    y = (wide - mean.reshape(padded)) * inverse.reshape(padded) * scale.reshape(padded)
    return (y + bias.reshape(padded)).to(x.dtype), *running, mean.to(x.dtype), inverse.to(x.dtype)


def layer_norm(
    x: Tensor,
    scale: Tensor,
    bias: Tensor | None,
    axis: int,
    eps: float,
    stash: torch.dtype = torch.float32,
) -> tuple[Tensor, Tensor, Tensor]:
    """The result, the mean and the inverse deviation. The weights are broadcast."""
    wide = x.double() if torch.float64 in (scale.dtype, stash) else at_least_float(x)
    dims = list(range(axis % x.ndim, x.ndim))
    mean = wide.mean(dims, keepdim=True)
    inverse = torch.rsqrt((wide - mean).square().mean(dims, keepdim=True) + eps)
    y = (wide - mean) * inverse * scale
    return (y if bias is None else y + bias).to(scale.dtype), mean.to(stash), inverse.to(stash)


def rms_norm(x: Tensor, scale: Tensor, axis: int, eps: float) -> Tensor:
    """The scale is broadcast, and decides the type."""
    wide = x.double() if scale.dtype == torch.float64 else at_least_float(x)
    return (F.rms_norm(wide, x.shape[axis:], eps=eps) * scale).to(scale.dtype)


def group_norm(x: Tensor, scale: Tensor, bias: Tensor, eps: float, groups: int = 0) -> Tensor:
    """The weights are per channel or per group. Without `groups`, each channel is one."""
    if not x.numel():
        return x
    groups = groups or x.shape[1]
    scale, bias = (w.repeat_interleave(x.shape[1] // w.numel()) for w in (scale, bias))
    if x[0].numel() == groups:  # torch rejects groups of one element.
        return x * 0 + bias.reshape(x.shape[1:])
    # On the CPU, the way back crashes for an input with the channels last that needs no gradient.
    return F.group_norm(x.contiguous(), groups, scale, bias, eps)


def channel_layer_norm(
    x: Tensor, weight: Tensor | None = None, bias: Tensor | None = None, eps: float = 1e-05
) -> Tensor:
    return F.layer_norm(x.movedim(1, -1), x.shape[1:2], weight, bias, eps).movedim(-1, 1)


class ChannelLayerNorm(torch.nn.LayerNorm):
    """A LayerNorm over the channels of [batch, channels, ...]."""

    def __init__(
        self, channels: int, eps: float = 1e-05, bias: bool = True, dtype: torch.dtype | None = None
    ) -> None:
        super().__init__(channels, eps, bias=bias, dtype=dtype)

    def forward(self, x: Tensor) -> Tensor:
        return channel_layer_norm(x, self.weight, self.bias, self.eps)


class AnySizeGroupNorm(torch.nn.GroupNorm):
    """A GroupNorm that also takes groups of one element, which torch's own rejects."""

    def __init__(
        self, groups: int, channels: int, eps: float = 1e-05, dtype: torch.dtype | None = None
    ) -> None:
        super().__init__(groups, channels, eps, dtype=dtype)

    def forward(self, x: Tensor) -> Tensor:
        return group_norm(x, self.weight, self.bias, self.eps, self.num_groups)
