"""Convolution with any padding."""

from collections.abc import Sequence

import torch.nn.functional as F
from torch import Tensor


def window_padding(
    sizes: Sequence[int],
    spans: Sequence[int],
    strides: Sequence[int],
    pads: Sequence[int] | None,
    auto_pad: str,
) -> list[int]:
    """The padding of a sliding window, in the order of `F.pad`."""
    padding: list[int] = []
    for axis, (size, span, stride) in enumerate(zip(sizes, spans, strides, strict=True)):
        if auto_pad.startswith("SAME"):
            total = max(span - (size % stride or stride), 0)
            before = total // 2 if auto_pad == "SAME_UPPER" else total - total // 2
            padding = [before, total - before, *padding]
        elif pads and auto_pad != "VALID":
            padding = [pads[axis], pads[axis + len(sizes)], *padding]
        else:
            padding = [0, 0, *padding]
    return padding


def conv(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    strides: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    dilations: Sequence[int] | None = None,
    groups: int = 1,
    auto_pad: str = "NOTSET",
) -> Tensor:
    rank = x.ndim - 2
    if not 1 <= rank <= 3:
        raise NotImplementedError(f"torch has no convolution over {rank} axes")
    strides, dilations = strides or [1] * rank, dilations or [1] * rank
    spans = [(size - 1) * step + 1 for size, step in zip(weight.shape[2:], dilations, strict=True)]
    x = F.pad(x, window_padding(x.shape[2:], spans, strides, pads, auto_pad))
    return (F.conv1d, F.conv2d, F.conv3d)[rank - 1](x, weight, bias, strides, 0, dilations, groups)
