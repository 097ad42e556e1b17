"""GroupQueryAttention, with a cache that grows or one that keeps the latest positions."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from onnxforge.rules.caching import extended

from .attention import (
    attend_heads,
    may_inspect,
    merge_heads,
    rotate_pairs,
    split_heads,
    with_hidden_keys,
)
from .sizes import larger


def kept_cache(past: Tensor | None, like: Tensor, counts: Tensor, size: int) -> Tensor:
    """The first `counts` entries of each sequence, and then zeros up to at least `size`."""
    past = like[:, :, :0] if past is None else past
    cache = F.pad(past, (0, 0, 0, max(size - past.shape[2], 0)))
    is_stale = torch.arange(cache.shape[2], device=like.device) >= counts
    return cache.masked_fill(is_stale[:, None, :, None], 0)


def extended_cache(past: Tensor | None, new: Tensor, positions: Tensor, size: int) -> Tensor:
    """What lies before each sequence's new positions, then the new entries, then zeros."""
    cache = kept_cache(past, new, positions[:, :1], size)
    return cache.scatter(2, positions[:, None, :, None].expand_as(new), new)


def first_resident(count: Any, capacity: int, window: int) -> Any:
    """The position in a sliding cache's first row after `count` tokens. Several leave at once."""
    leaving, excess = capacity - window + 1, count - capacity
    excess = excess.clamp(min=0) if isinstance(excess, Tensor) else larger(excess, 0)
    return (excess + leaving - 1) // leaving * leaving


def cache_rows(cache: Tensor, rows: Tensor, ends: Tensor) -> Tensor:
    """For each sequence the given rows, or zeros where one is not from 0 to before its end."""
    index = rows.clamp(0, cache.shape[2] - 1)[:, None, :, None]
    picked = cache.gather(2, index.expand(-1, cache.shape[1], -1, cache.shape[3]))
    return picked.masked_fill(((rows < 0) | (rows >= ends))[:, None, :, None], 0)


def sliding_past(past: Tensor, window: int, start: int) -> Tensor:
    """The first step may be given an empty one, as `new_cache` makes it."""
    if past.shape[2] >= window:
        return past
    if past.shape[2] > 0 or start > 0:
        raise ValueError(f"a cache of {past.shape[2]} positions cannot hold a window of {window}")
    return F.pad(past, (0, 0, 0, window))


def slid(past: Tensor, new: Tensor, total: int, window: int) -> tuple[Tensor, Tensor]:
    """A sliding cache's entries followed by the new ones, and what it holds afterwards."""
    capacity, start = past.shape[2], total - new.shape[2]
    first, next_first = (first_resident(count, capacity, window) for count in (start, total))
    both = torch.cat([past.narrow(2, 0, start - first), new], 2)
    kept = both.narrow(2, next_first - first, total - next_first)
    return both, F.pad(kept, (0, 0, 0, capacity - kept.shape[2]))


def attend_from_the_end(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    window: int,
    scale: float | None,
    softcap: float,
    sink: Tensor | None,
) -> Tensor:
    """The queries are those of the last keys. Each sees up to `window` keys, its own the last."""
    length = query.shape[2]
    if window > 0:
        unseen = larger(key.shape[2] - length - window + 1, 0)
        key, value = (x.narrow(2, unseen, x.shape[2] - unseen) for x in (key, value))
    visible = None
    if length > 1:
        start = key.shape[2] - length
        visible = torch.ones(length, key.shape[2], dtype=torch.bool, device=key.device).tril(start)
        visible = visible.triu(start - window + 1) if window > 0 else visible
    return attend_heads(query, key, value, None, scale, softcap, sink, visible)


def follows_the_past(
    query: Tensor, key: Tensor, pasts: list[Tensor], last: Tensor, total: int, sliding_cache: bool
) -> bool:
    """Whether no sequence is padded, so that the new tokens come right behind the whole cache."""
    length, (kept, kept_values) = query.shape[2], (past.shape[2] for past in pasts)
    is_next = kept == kept_values and (sliding_cache or kept == total - length)
    is_next = is_next and key.shape[2] == length
    return may_inspect(query) and is_next and bool((last == total - 1).all())


def group_query_attention(
    query: Tensor,
    key: Tensor | None,
    value: Tensor | None,
    past_key: Tensor | None,
    past_value: Tensor | None,
    last: Tensor,
    total: int,
    heads: int,
    key_heads: int,
    cos: Tensor | None = None,
    sin: Tensor | None = None,
    position_ids: Tensor | None = None,
    interleaved: bool = False,
    score_bias: Tensor | None = None,
    sink: Tensor | None = None,
    scale: float | None = None,
    softcap: float = 0.0,
    causal: bool = True,
    window: int = -1,
    sliding_cache: bool = False,
) -> tuple[Tensor, Tensor, Tensor, None]:
    """The result, both caches, and no scores.

    `last` holds each sequence's last position, and `total` is the length of the longest. Empty keys
    and values mean that another layer has already put the new ones into the caches. A
    `sliding_cache` keeps its size, and holds the latest positions.
    """
    packed = None
    if key is None or value is None:
        counts = [heads, key_heads, key_heads]
        packed = split_heads(query, sum(counts))
        q, k, v = packed.split_with_sizes(counts, dim=1)
    else:
        q, k, v = (
            split_heads(query, heads),
            split_heads(key, key_heads),
            split_heads(value, key_heads),
        )
    start = total - q.shape[2]
    pasts = [] if past_key is None or past_value is None else [past_key, past_value]
    if sliding_cache:
        pasts = [sliding_past(past, window, start) for past in pasts]
    is_plain = position_ids is None and score_bias is None and window != 0 and causal
    if is_plain and pasts and follows_the_past(q, k, pasts, last, total, sliding_cache):
        if cos is not None and sin is not None:
            if total > cos.shape[0]:
                raise IndexError(f"the rotary table has {len(cos)} positions, not {total}")
            tables = cos[None, start:total], sin[None, start:total]
            if packed is None:
                q, k = (rotate_pairs(x, *tables, interleaved) for x in (q, k))
            else:
                both = rotate_pairs(packed[:, : heads + key_heads], *tables, interleaved)
                q, k = both.split_with_sizes([heads, key_heads], dim=1)
        if sliding_cache:
            k, present_key = slid(pasts[0], k, total, window)
            v, present_value = slid(pasts[1], v, total, window)
        else:
            k, v = present_key, present_value = extended(pasts[0], k), extended(pasts[1], v)
        y = attend_from_the_end(q, k, v, window, scale, softcap, sink)
        return merge_heads(y), present_key, present_value, None
    last, length = last.reshape(-1, 1).long(), q.shape[2]
    positions = (last + 1 - length).clamp(min=0) + torch.arange(length, device=q.device)
    is_shared = k.shape[2] == 0
    if not is_shared and k.shape[2] != length:
        raise ValueError(f"{length} queries need as many new keys or none, not {k.shape[2]}")
    if cos is not None and sin is not None:
        angles = positions if position_ids is None else position_ids
        if position_ids is not None and length == total:
            angles = positions + position_ids.flatten()[0]  # A first prompt counts on from one id.
        q = rotate_pairs(q, cos[angles], sin[angles], interleaved)
        k = k if is_shared else rotate_pairs(k, cos[angles], sin[angles], interleaved)
    keys = torch.arange(total, device=q.device)
    if sliding_cache:
        capacity, before = pasts[0].shape[2], positions[:, :1]
        first = first_resident(before, capacity, window)
        past_key, past_value = (cache_rows(past, keys - first, before - first) for past in pasts)
    if is_shared:
        k, v = (kept_cache(x, k, last + 1, total) for x in (past_key, past_value))
    else:
        k = extended_cache(past_key, k, positions, total)
        v = extended_cache(past_value, v, positions, total)
    own = (positions.minimum(last) if causal else last)[:, None, :, None]
    visible = keys <= own
    visible = visible & (keys > own - window) if window >= 0 else visible
    bias = None if score_bias is None else score_bias[..., :total]
    used_keys, used_values = k[:, :, :total], v[:, :, :total]
    if length == 1 and window < 0:  # All that is hidden holds zeros.
        mask = with_hidden_keys(bias, visible)
        y = attend_heads(q, used_keys, used_values, mask, scale, softcap, sink)
    else:
        is_unread = ~visible.any(2)
        used_values = used_values.masked_fill(is_unread[..., None], 0)
        y = attend_heads(q, used_keys, used_values, bias, scale, softcap, sink, visible)
    if sliding_cache:
        rows = first_resident(last + 1, capacity, window) + torch.arange(capacity, device=q.device)
        k, v = (cache_rows(x, rows, last + 1) for x in (k, v))
    return merge_heads(y), k, v, None
