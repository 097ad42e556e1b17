# Generated from specs/fused/DotProductAttention.yaml. Do not edit.

import math

import torch
import torch.nn.functional as F
from torch import Tensor


def nan_in_hidden_rows(x: Tensor, mask: Tensor) -> Tensor:
    """The softmax of a row of minus infinities is NaN, where torch's attention gives zeros."""
    return x.masked_fill(mask.isneginf().all(-1, keepdim=True), math.nan)


def attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None,
    scale: float | None = None,
    nan_rows: bool = False,
) -> Tensor:
    """`F.scaled_dot_product_attention`, for operands that may broadcast one another."""
    shapes = [
        (*query.shape[:-1], 1),
        (*key.shape[:-2], 1, key.shape[-2]),
        (*value.shape[:-2], 1, 1),
    ]
    *batch, rows, columns = torch.broadcast_shapes(*shapes, () if mask is None else mask.shape)
    x = F.scaled_dot_product_attention(
        query.expand(*batch, rows, -1),
        key.expand(*batch, columns, -1),
        value.expand(*batch, columns, -1),
        attn_mask=None if mask is None else mask.expand(*batch, rows, columns),
        scale=scale,
    )
    return nan_in_hidden_rows(x, mask) if nan_rows and mask is not None and columns else x
