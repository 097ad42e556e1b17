# Generated from specs/kernels/blocks.py. Do not edit.
"""Weights that are quantized in blocks, and stay packed in memory."""

import torch
import torch.nn.functional as F
from torch import Tensor

from .packing import split_bytes
from .quantization import spread_over


def block_linear(
    x: Tensor,
    packed: Tensor,
    scales: Tensor,
    features: int,
    bits: int,
    block_size: int,
    zero_points: Tensor | None = None,
    groups: Tensor | None = None,
    bias: Tensor | None = None,
) -> Tensor:
    """A linear layer whose weight has a row of packed blocks for each of `features` outputs."""
    if not packed.numel():
        y = x.new_zeros(*x.shape[:-1], features)
        return y if bias is None else y + bias
    blocks = -(-x.shape[-1] // block_size)
    packed, scales = packed.reshape(features, blocks, -1), scales.reshape(features, blocks).float()
    if zero_points is None:
        zeros = scales.new_full((), 2 ** (bits - 1)).expand_as(scales)
    else:
        zeros = zero_points.reshape(features, -1)
        zeros = (
            zeros if zeros.is_floating_point() else split_bytes(zeros, bits)[:, :blocks]
        ).float()
    if groups is not None or 8 % bits:
        columns = torch.arange(x.shape[-1], device=x.device)
        block = columns // block_size if groups is None else groups[: x.shape[-1]].long()
        codes = split_bytes(packed, bits).flatten(1)[:, : x.shape[-1]]
        y = F.linear(x.float(), (codes - zeros[:, block]) * scales[:, block])
    else:
        # Reordering the input, like the codes of each block, is cheaper than interleaving those.
        inputs = F.pad(x.float(), (0, blocks * block_size - x.shape[-1]))
        inputs = inputs.unflatten(-1, (blocks, -1, 8 // bits)).mT.flatten(-3)
        rows = 1 + 2**19 // (blocks * block_size)  # So many that their floats stay in the cache.
        parts = []
        for data, scale, zero in zip(
            *(t.split(rows) for t in (packed, scales, zeros)), strict=True
        ):
            planes = [((data >> shift) & (2**bits - 1)) for shift in range(0, 8, bits)]
            weight = torch.cat(planes, 2).float().sub_(zero[..., None]) * scale[..., None]
            parts.append(F.linear(inputs, weight.flatten(1)))
        y = torch.cat(parts, -1)
    return (y if bias is None else y + bias).to(x.dtype)


def gather_blocks(
    data: Tensor,
    indices: Tensor,
    scales: Tensor,
    block_size: int,
    zero_points: Tensor | None = None,
    gather_axis: int = 0,
    quantize_axis: int = 1,
    bits: int = 8,
    center: int = 0,
) -> Tensor:
    """Dequantize only the slices that are picked. An index out of range gives zeros.

    With fewer than 8 `bits`, the last axis of the data and of the zero points is packed.
    `center` is the zero point where none is given.
    """
    axis, quantize_axis = gather_axis % data.ndim, quantize_axis % data.ndim
    count, picks = data.shape[axis], indices.flatten().long()
    is_inside = (picks >= -count) & (picks < count)
    picks, block_size = picks % count, block_size or data.shape[quantize_axis]
    codes = data.index_select(axis, picks)
    codes = (split_bytes(codes, bits) if bits < 8 else codes).float()

    def aligned(table: Tensor, is_packed: bool) -> Tensor:
        blocks = picks // block_size if axis == quantize_axis else picks
        table = table.index_select(axis, blocks % table.shape[axis])
        table = (split_bytes(table, bits)[..., : scales.shape[-1]] if is_packed else table).float()
        return (
            table if axis == quantize_axis else spread_over(table, codes, quantize_axis, block_size)
        )

    zeros = center if zero_points is None else aligned(zero_points, bits < 8)
    y = (codes - zeros) * aligned(scales, False)
    y = torch.where(spread_over(is_inside, y, axis), y, 0).to(scales.dtype)
    return y.reshape((*y.shape[:axis], *indices.shape, *y.shape[axis + 1 :]))
