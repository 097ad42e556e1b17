# Generated from specs/attention/DecoderMaskedMultiHeadAttention.yaml. Do not edit.
import torch
from .attention import merge_heads, split_heads
from torch import Tensor
from typing import Any


def attend_one_token(
    query: Tensor,
    key: Any,
    value: Any,
    heads: int,
    bias: Tensor | None = None,
    mask: Tensor | None = None,
    score_bias: Tensor | None = None,
    past_key: Tensor | None = None,
    past_value: Any = None,
    length: Any = None,
    beams: int | None = None,
    sources: Tensor | None = None,
    scale: float | None = None,
    hidden: float = -10000.0,
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """The result, both caches with the new token at `length`, and the scores.

    `sources` says which of its `beams` holds each earlier token of a row.
    """
    parts = query.chunk(3, -1) if key is None else (query, key, value)
    if bias is not None:
        pairs = zip(parts, bias.chunk(3), strict=True)
        parts = tuple(x if x.ndim == 4 else x + shift for x, shift in pairs)
    q, k, v = (split_heads(x, heads) for x in parts)
    kept = k, v
    if past_key is not None:
        earlier = past_key[:, :, :length], past_value[:, :, :length]
        if sources is not None:
            rows = torch.arange(q.shape[0], device=q.device)[:, None]
            rows = rows - rows % (beams or 1) + sources.reshape(q.shape[0], -1)[:, :length]
            index = rows[:, None, :, None].expand_as(earlier[0])
            earlier = earlier[0].gather(0, index), earlier[1].gather(0, index)
        kept = (
            past_key.slice_scatter(k, 2, length, length + 1),
            past_value.slice_scatter(v, 2, length, length + 1),
        )
        k, v = torch.cat([earlier[0], k], 2), torch.cat([earlier[1], v], 2)
    scores = q @ k.mT * (q.shape[3] ** -0.5 if scale is None else scale)
    if score_bias is not None:
        scores = scores + score_bias[..., : k.shape[2]]
    if mask is not None:
        scores = scores + hidden * (mask[:, None, None, : k.shape[2]] <= 0).to(scores.dtype)
    return merge_heads(scores.softmax(-1) @ v), *kept, scores
