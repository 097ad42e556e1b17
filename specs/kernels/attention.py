"""Attention over heads, with caches, masks and rotary positions.

Tensors with heads are [batch, heads, length, depth]. Several query heads may share a key head.
"""

import math
from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor

from .normalization import at_least_float
from .sizes import for_all_sizes


def split_heads(x: Tensor, heads: int | None) -> Tensor:
    """[batch, length, heads * depth] with its heads apart. Four axes are left as they are."""
    return x if x.ndim == 4 else x.unflatten(2, (heads, -1)).transpose(1, 2)


def merge_heads(x: Tensor) -> Tensor:
    return x.transpose(1, 2).flatten(2)


def with_hidden_keys(bias: Tensor | None, visible: Tensor) -> Tensor:
    """Narrow a mask, which is either boolean or added to the scores."""
    if bias is None or bias.dtype == torch.bool:
        return visible if bias is None else bias & visible
    return torch.where(visible, bias, -math.inf)


def no_mask(key: Tensor) -> Tensor | None:
    """A mask that hides nothing.

    Without one, torch's CPU kernel gives zeros for a NaN query if the keys do not fill a vector.
    """
    count = key.shape[-2]
    is_short = isinstance(count, torch.SymInt) or not for_all_sizes(count >= 16)
    return key.new_zeros(1, 1) if key.is_cpu and is_short else None


def may_inspect(x: Tensor, is_worth_waiting: bool = True) -> bool:
    """Whether Python may choose a method by values. No trace or CUDA graph can follow that."""
    if torch.compiler.is_compiling() or torch.jit.is_tracing():
        return False
    may_wait = x.is_cuda and is_worth_waiting and not torch.cuda.is_current_stream_capturing()
    return (x.is_cpu or may_wait) and not torch._C._are_functorch_transforms_active()


def has_moderate_scores(query: Tensor, key: Tensor, scale: float | None) -> bool:
    """Whether all scores are known to be below 1e18, so that adding -1e30 is as good as replacing.

    Torch's attention only adds its mask, which leaves a NaN, and makes one of an infinity.
    """
    has_many = query.is_cuda and math.prod(query.shape[:-1]) * key.shape[-2] > 2**24
    if not may_inspect(query, has_many):
        return False
    q, k = at_least_float(query.detach()), at_least_float(key.detach())
    return bool((q * q).sum() * (k * k).sum() < 1e36 / max(1.0, scale or 1.0) ** 2)


def causal_attention(
    query: Tensor, key: Tensor, value: Tensor, scale: float | None = None, enable_gqa: bool = False
) -> Tensor:
    """The standard adds the causal mask, so a NaN in a later key or value reaches every query."""
    if has_moderate_scores(query, key, scale) and value.detach().sum().isfinite():
        return F.scaled_dot_product_attention(
            query, key, value, is_causal=True, scale=scale, enable_gqa=enable_gqa
        )
    mask = query.new_ones(query.shape[-2], key.shape[-2], dtype=torch.bool).tril()
    return F.scaled_dot_product_attention(
        query, key, value, mask, scale=scale, enable_gqa=enable_gqa
    )


def attention_stages(
    query: Tensor,
    key: Tensor,
    mask: Tensor | None,
    scale: float | None,
    softcap: float,
    sink: Tensor | None = None,
    visible: Tensor | None = None,
) -> tuple[Tensor, ...]:
    """The scores, capped, masked, and as weights. A `sink` is a score that belongs to no key."""
    key = key.repeat_interleave(query.shape[1] // key.shape[1], dim=1)
    scale = query.shape[-1] ** -0.5 if scale is None else scale
    scores = at_least_float(query) @ at_least_float(key).mT * scale
    masked = capped = softcap * torch.tanh(scores / softcap) if softcap else scores
    if mask is not None:
        is_boolean = mask.dtype == torch.bool
        masked = capped + (with_hidden_keys(capped.new_zeros(()), mask) if is_boolean else mask)
    if visible is not None:
        masked = with_hidden_keys(masked, visible)
    if sink is not None:
        sinks = sink[:, None, None].expand(*masked.shape[:-1], 1)
        return scores, capped, masked, torch.cat([masked, sinks], -1).softmax(-1)[..., :-1]
    is_blind = masked.isneginf().all(-1, keepdim=True)
    weights = masked.masked_fill(is_blind, 0).softmax(-1).masked_fill(is_blind, 0)
    return scores, capped, masked, weights


def attend_heads(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None,
    scale: float | None,
    softcap: float = 0.0,
    sink: Tensor | None = None,
    visible: Tensor | None = None,
) -> Tensor:
    """A query that sees no key gives zeros.

    `mask` is added to the scores, as minus infinity where it is false. A key that is not `visible`
    has no effect, whatever it holds.
    """
    repeats = query.shape[1] // key.shape[1]
    is_plain = not softcap and sink is None and value.dtype == query.dtype
    if not is_plain or (visible is not None and not has_moderate_scores(query, key, scale)):
        weights = attention_stages(query, key, mask, scale, softcap, sink, visible)[-1]
        return (weights @ value.repeat_interleave(repeats, dim=1).to(weights.dtype)).to(query.dtype)
    # On the CPU, torch would round the weights of half types before it sums the values.
    q, k, v = (at_least_float(x) if x.is_cpu else x for x in (query, key, value))
    if visible is not None:
        mask = with_hidden_keys(mask, visible)
    if mask is None:
        mask = no_mask(k)
    else:
        mask = torch.atleast_2d(mask if mask.dtype == torch.bool else mask.to(q.dtype))
    y = F.scaled_dot_product_attention(q, k, v, mask, scale=scale, enable_gqa=repeats > 1)
    return y.to(query.dtype)


def cached_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None = None,
    past_key: Tensor | None = None,
    past_value: Tensor | None = None,
    lengths: Tensor | None = None,
    heads: int | None = None,
    key_heads: int | None = None,
    scale: float | None = None,
    softcap: float = 0.0,
    left: int | None = None,
    right: int | None = None,
    stage: int | None = None,
) -> tuple[Tensor | None, ...]:
    """The result, all keys, all values, and one of the `attention_stages`.

    A query sees at most `left` keys before its own position, and `right` after it.
    """
    q, k, v = split_heads(query, heads), split_heads(key, key_heads), split_heads(value, key_heads)
    start: Tensor | int = 0
    if past_key is not None and past_value is not None:
        start, k, v = past_key.shape[2], torch.cat([past_key, k], 2), torch.cat([past_value, v], 2)
    keys = torch.arange(k.shape[2], device=k.device)
    if mask is not None:
        is_boolean = mask.dtype == torch.bool
        if not is_boolean and mask.dtype != q.dtype:
            mask = mask.to(torch.promote_types(q.dtype, torch.float32))
        if mask.ndim and mask.shape[-1] < keys.shape[0]:
            mask = F.pad(
                mask, (0, keys.shape[0] - mask.shape[-1]), value=0 if is_boolean else -math.inf
            )
    if lengths is not None:
        lengths = lengths.reshape(-1, 1, 1, 1)
        mask = with_hidden_keys(mask, keys < lengths)
        start = lengths - q.shape[2] if past_key is None else start
    positions = torch.arange(q.shape[2], device=q.device)[:, None] + start
    if left is not None:
        mask = with_hidden_keys(mask, positions - keys <= left)
    if right is not None:
        mask = with_hidden_keys(mask, keys - positions <= right)
    y = attend_heads(q, k, v, mask, scale, softcap)
    shown = (
        None if stage is None else attention_stages(q, k, mask, scale, softcap)[stage].to(q.dtype)
    )
    return y if query.ndim == 4 else merge_heads(y), k, v, shown


def rotate_pairs(x: Tensor, cos: Tensor, sin: Tensor, interleaved: bool) -> Tensor:
    """Rotate as many pairs of each head as there are angles, which are [batch, length, pairs]."""
    count, cos, sin = cos.shape[-1], cos[:, None], sin[:, None]
    pairs, rest = at_least_float(x), []
    if x.shape[-1] != 2 * count:
        pairs, *rest = pairs.split([2 * count, x.shape[-1] - 2 * count], dim=-1)
    a, b = (pairs[..., 0::2], pairs[..., 1::2]) if interleaved else pairs.chunk(2, dim=-1)
    turned = [a * cos - b * sin, a * sin + b * cos]
    parts = [torch.stack(turned, dim=-1).flatten(-2)] if interleaved else turned
    return torch.cat([*parts, *rest], dim=-1).to(x.dtype)


def rotary_embedding(
    x: Tensor,
    cos: Tensor,
    sin: Tensor,
    positions: Tensor | None = None,
    heads: int | None = None,
    rotated: int = 0,
    interleaved: bool = False,
) -> Tensor:
    """Rotate the first `rotated` elements of each head, or all. One position starts a run."""
    parts = split_heads(x, heads or x.shape[-1] // (2 * cos.shape[-1]))
    if 2 * cos.shape[-1] != (rotated or parts.shape[-1]):
        raise ValueError(
            f"{cos.shape[-1]} angles cannot rotate {rotated or parts.shape[-1]} elements"
        )
    if positions is not None:
        if positions.ndim < 2:
            positions = positions + torch.arange(parts.shape[2], device=x.device)[None]
        cos, sin = cos[positions], sin[positions]
    y = rotate_pairs(parts, cos, sin, interleaved)
    return y if x.ndim == 4 else merge_heads(y)


def key_padding_bias(mask: Tensor, like: Tensor, count: int, hidden: float) -> Tensor:
    """What to add to the scores of `count` keys, for flags or for the ends and starts of runs."""
    batch = like.shape[0]
    if mask.ndim > 3 or (mask.ndim == 1 and mask.shape[0] not in (batch, 2 * batch)):
        raise NotImplementedError(f"a mask of the shape {list(mask.shape)} is not supported")
    if mask.ndim == 1:
        keys = torch.arange(count, device=mask.device)
        starts = mask[batch:, None] if mask.shape[0] > batch else 0
        mask = (keys < mask[:batch, None]) & (keys >= starts)
    visible = mask[:, None, None] if mask.ndim == 2 else mask[:, None]
    return torch.where(visible > 0, 0, hidden).to(torch.float32)


def multi_head_attention(
    query: Tensor,
    key: Tensor | None,
    value: Tensor | None,
    heads: int,
    bias: Tensor | None = None,
    mask: Tensor | None = None,
    score_bias: Tensor | None = None,
    past_key: Tensor | None = None,
    past_value: Tensor | None = None,
    scale: float | None = None,
    causal: bool = False,
    hidden: float = -10000.0,
) -> tuple[Tensor, Tensor, Tensor, None]:
    """The result, all keys, all values, and no scores. A missing operand is packed into another."""
    if key is None:
        query, key, value = (part.flatten(2) for part in query.unbind(3))
    elif value is None:
        key, value = (part.flatten(2) for part in key.unbind(3))
    if bias is not None:
        width = query.shape[2]
        query = query + bias[:width]
        if key.ndim == 3:
            key, value = key + bias[width : 2 * width], value + bias[2 * width :]
    q, k, v = (split_heads(x, heads) for x in (query, key, value))
    start = 0
    if past_key is not None and past_value is not None:
        start, k, v = past_key.shape[2], torch.cat([past_key, k], 2), torch.cat([past_value, v], 2)
    if mask is not None:
        padding = key_padding_bias(mask, q, k.shape[2], hidden)
        score_bias = padding if score_bias is None else padding + score_bias
    if causal and q.shape[2] > 1:
        visible = q.new_ones(q.shape[2], k.shape[2], dtype=torch.bool).tril(start)
        visible[-1] = True  # As in onnxruntime, even where there are more new keys than queries.
        score_bias = (
            visible
            if score_bias is None
            else score_bias + with_hidden_keys(q.new_zeros(()), visible)
        )
    return merge_heads(attend_heads(q, k, v, score_bias, scale)), k, v, None


def packed_self_attention(
    projected: Tensor,
    heads: int,
    widths: Sequence[int] | None = None,
    mask: Tensor | None = None,
    score_bias: Tensor | None = None,
    past: Tensor | None = None,
    scale: float | None = None,
    causal: bool = False,
    hidden: float = -10000.0,
    keep: bool = False,
) -> tuple[Tensor, Tensor | None]:
    """Attention among queries, keys and values that lie side by side. `keep` asks for the cache."""
    query, key, value = projected.split(list(widths), -1) if widths else projected.chunk(3, -1)
    past_key, past_value = (None, None) if past is None else past
    y, key, value, _ = multi_head_attention(
        query,
        key,
        value,
        heads,
        None,
        mask,
        score_bias,
        past_key,
        past_value,
        scale,
        causal,
        hidden,
    )
    return y, torch.stack([key, value]) if keep else None
