"""Attention over heads. Arrays with heads are [batch, heads, length, depth]."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from onnxforge.core.types import Array

from .functions import softmax


def by_head(x: Array, heads: Any) -> Array:
    return x if x.ndim == 4 else np.stack(np.split(x, heads, axis=2), axis=1)


def side_by_side(x: Array) -> Array:
    return np.concatenate(list(x.swapaxes(0, 1)), axis=2)


def _shared(x: Array, query: Array) -> Array:
    return np.repeat(x, query.shape[1] // x.shape[1], axis=1)


def _scores(q: Array, k: Array, scale: float | None) -> Array:
    return q @ _shared(k, q).swapaxes(2, 3) * (1 / np.sqrt(q.shape[3]) if scale is None else scale)


def _capped(scores: Array, softcap: float) -> Array:
    return softcap * np.tanh(scores / softcap) if softcap else scores


def _weights(scores: Array) -> Array:
    return np.where((scores == -np.inf).all(-1, keepdims=True), 0, softmax(scores, -1))


def _appended(past: Array | None, new: Array) -> Array:
    return new if past is None else np.concatenate([past, new], axis=2)


def standard_attention(
    operands: Sequence[Array],
    heads: Sequence[int | None],
    mask: Array | None,
    past_key: Array | None,
    past_value: Array | None,
    lengths: Array | None,
    scale: float | None,
    softcap: float,
    is_causal: int,
    window: tuple[int, int],
    mode: int,
) -> tuple[Array, ...]:
    q, k, v = map(by_head, operands, heads)
    k, v = _appended(past_key, k), _appended(past_value, v)
    scores = _scores(q, k, scale)
    bias = np.zeros(scores.shape)
    if mask is not None:
        width = mask.shape[-1] if mask.ndim else k.shape[2]
        bias[..., :width] = np.where(mask, 0, -np.inf) if mask.dtype == bool else mask
        bias[..., width:] = -np.inf
    for n, i in np.ndindex(len(q), q.shape[2]):
        valid = k.shape[2] if lengths is None else lengths[n]
        before = 0 if lengths is None else valid - q.shape[2]
        ahead = np.arange(k.shape[2]) - i - (before if past_key is None else past_key.shape[2])
        hidden = (np.arange(k.shape[2]) >= valid) | (bool(is_causal) & (ahead > 0))
        hidden |= ((window[0] >= 0) & (-ahead > window[0])) | (
            (window[1] >= 0) & (ahead > window[1])
        )
        bias[n, :, i, hidden] = -np.inf
    capped = _capped(scores, softcap)
    stages = scores, capped, capped + bias, _weights(capped + bias)
    y = stages[3] @ _shared(v, q)
    return y if operands[0].ndim == 4 else side_by_side(y), k, v, stages[mode]


def modified_attention(
    q: Array,
    k: Array,
    v: Array,
    scale: float | None,
    score_mod: Callable[[list[Array]], list[Array]] | None,
    prob_mod: Callable[[list[Array]], list[Array]] | None,
    precision: np.dtype[Any],
) -> Array:
    def modified(x: Array, change: Any) -> Array:
        return x if change is None else change([x.astype(precision)])[0].astype(np.float64)

    weights = softmax(modified(_scores(q, k, scale), score_mod), -1)
    return modified(weights, prob_mod) @ _shared(v, q)


def rotated_heads(x: Array, cos: Array, sin: Array, interleaved: int) -> Array:
    """Each pair as a point that turns by an angle. The angles are [batch, length, pairs]."""
    count, cos, sin = cos.shape[-1], cos[:, None], sin[:, None]
    real = np.arange(count) * (2 if interleaved else 1)
    imaginary = real + (1 if interleaved else count)
    y = x.copy()
    y[..., real] = x[..., real] * cos - x[..., imaginary] * sin
    y[..., imaginary] = x[..., real] * sin + x[..., imaginary] * cos
    return y


def rotary_positions(
    x: Array, cos: Array, sin: Array, positions: Array | None, heads: int | None, interleaved: int
) -> Array:
    parts = by_head(x, heads or x.shape[-1] // cos.shape[-1] // 2)
    if positions is not None:
        rows = positions if positions.ndim == 2 else positions + np.arange(parts.shape[2])[None]
        cos, sin = cos[rows], sin[rows]
    y = rotated_heads(parts, cos, sin, interleaved)
    return y if x.ndim == 4 else side_by_side(y)


def padded_attention(
    operands: Sequence[Any],
    heads: int,
    bias: Array | None,
    mask: Array | None,
    score_bias: Array | None,
    past: Sequence[Array | None],
    scale: float | None,
    causal: int,
    filter_value: float,
) -> tuple[Array, Array, Array]:
    """onnxruntime's MultiHeadAttention."""
    parts: list[Array] = []
    for x in (x for x in operands if x is not None):
        parts += list(x.transpose(3, 0, 2, 1, 4)) if x.ndim == 5 else [by_head(x, heads)]
    q, k, v = parts
    if bias is not None:
        shifts = np.split(bias, [heads * q.shape[3], 2 * heads * q.shape[3]])
        q = q + shifts[0].reshape(heads, 1, -1)
        if operands[1] is None or operands[1].ndim != 4:
            k, v = k + shifts[1].reshape(heads, 1, -1), v + shifts[2].reshape(heads, 1, -1)
    k, v = _appended(past[0], k), _appended(past[1], v)
    scores = _scores(q, k, scale or None) + (0 if score_bias is None else score_bias)
    keys = np.arange(k.shape[2])
    for n, i in np.ndindex(len(q), q.shape[2]):
        if mask is not None and mask.ndim == 1:
            start = mask[len(q) + n] if len(mask) > len(q) else 0
            scores[n, :, i, (keys >= mask[n]) | (keys < start)] += filter_value
        elif mask is not None:
            scores[n, :, i] += filter_value * ((mask[n] if mask.ndim == 2 else mask[n, i]) <= 0)
        if causal and i < q.shape[2] - 1:
            scores[n, :, i, i + 1 + (0 if past[0] is None else past[0].shape[2]) :] -= np.inf
    return side_by_side(_weights(scores) @ v), k, v


def grouped_attention(
    operands: Sequence[Any],
    heads: int,
    key_heads: int,
    past: Sequence[Array | None],
    last: Array,
    total: int,
    rotation: tuple[Array, Array, Array | None, int] | None,
    score_bias: Array | None,
    sinks: Array | None,
    scale: float | None,
    softcap: float,
    causal: int,
    window: int,
) -> tuple[Array, ...]:
    """onnxruntime's GroupQueryAttention."""
    if operands[1] is None:
        packed = by_head(operands[0], heads + 2 * key_heads)
        q, k, v = np.split(packed, [heads, heads + key_heads], axis=1)
    else:
        q, k, v = map(by_head, operands, (heads, key_heads, key_heads))
    batch, _, length, depth = q.shape
    ends = last.ravel() + 1
    starts = np.maximum(ends - length, 0)
    if rotation:
        cos, sin, rows, interleaved = rotation
        if rows is None or length == total:
            rows = starts[:, None] + np.arange(length) + (0 if rows is None else rows.flat[0])
        q = rotated_heads(q, cos[rows], sin[rows], interleaved)
        k = rotated_heads(k, cos[rows], sin[rows], interleaved) if k.shape[2] else k
    size = total if past[0] is None else max(total, past[0].shape[2])
    caches = np.zeros((2, batch, key_heads, size, depth))
    for cache, old, new in zip(caches, past, (k, v), strict=True):
        # Without new keys, the past already holds them all.
        for n, start in enumerate(starts if k.shape[2] else ends):
            cache[n, :, :start] = 0 if old is None else old[n, :, :start]
            cache[n, :, start : start + new.shape[2]] = new[n]
    scores = _capped(_scores(q, caches[0], scale or None), softcap)
    if score_bias is not None:
        scores[..., :total] += score_bias[..., :total]
    is_read = np.zeros((batch, 1, size, 1), bool)
    for n, i in np.ndindex(batch, length):
        stop = min(starts[n] + i + 1, ends[n]) if causal else ends[n]
        first = max(stop - window, 0) if window >= 0 else 0
        scores[n, :, i, :first] = scores[n, :, i, stop:] = -np.inf
        is_read[n, :, first:stop] = True
    extra = np.zeros((batch, heads, length, 1)) + (
        -np.inf if sinks is None else sinks[:, None, None]
    )
    weights = _weights(np.concatenate([scores, extra], axis=3))[..., :-1]
    return side_by_side(weights @ _shared(np.where(is_read, caches[1], 0), q)), *caches


def for_query_heads(x: Array, query: Array, grouped: int) -> Array:
    """A key or a value, with each head repeated for the group of query heads that it serves."""
    return np.repeat(x, query.shape[-3] // x.shape[-3], -3) if grouped else x


def scaled_scores(query: Array, key: Array, scale: float | None, grouped: int) -> Array:
    scale = query.shape[-1] ** -0.5 if scale is None else scale
    return query @ for_query_heads(key, query, grouped).swapaxes(-1, -2) * scale


def recurrent_attention(
    query: Array,
    key: Array,
    value: Array,
    past: Any,
    decay: Any,
    beta: Any,
    query_heads: int,
    key_heads: int,
    heads: int,
    scale: float,
) -> tuple[Array, Array, Array]:
    q, k, v = by_head(query, query_heads), by_head(key, key_heads), by_head(value, heads)
    batch, _, length, depth = k.shape
    final = np.zeros((batch, heads, depth, v.shape[3])) if past is None else past.copy()
    states = np.zeros((batch, length, *final.shape[1:]))
    for n, h, t in np.ndindex(batch, heads, length):
        state, own_key, update = final[n, h], k[n, h * key_heads // heads, t], v[n, h, t]
        if decay is not None:
            state *= np.exp(np.split(decay[n, t], heads)[h])[:, None]
        if beta is not None:
            update = beta[n, t, h % beta.shape[2]] * (update - own_key @ state)
        state += np.outer(own_key, update)
        states[n, t, h] = state
    count = max(query_heads, heads)
    q, read = np.repeat(q, count // query_heads, 1), np.repeat(states, count // heads, 2)
    y = np.einsum("nhtk,nthkv->nhtv", q, read) * (scale or 1 / math.sqrt(depth))
    return side_by_side(y), final, states


def with_normalized_heads(
    operands: Sequence[Any],
    heads: int,
    key_heads: int,
    weights: Sequence[Any],
    epsilons: Sequence[float],
) -> Sequence[Any]:
    """The query, the key and the value, with RMSNorm over each head of the first two."""
    if weights[0] is None:
        return operands
    depth, parts = len(weights[0]), list(operands)
    if operands[1] is None:
        parts = np.split(operands[0], [heads * depth, (heads + key_heads) * depth], axis=2)
    for index in (0, 1):
        rows = parts[index].reshape(-1, depth)
        spread = np.sqrt((rows**2).mean(axis=1, keepdims=True) + epsilons[index])
        parts[index] = (rows / spread * weights[index]).reshape(parts[index].shape)
    return parts


def attention_in_window(
    operands: Sequence[Any],
    heads: int,
    key_heads: int,
    past: Sequence[Array],
    last: Array,
    total: int,
    *options: Any,
) -> tuple[Array, ...]:
    """`grouped_attention` with `sliding_window_cache`. The last option is the window."""
    batch, _, capacity, depth = past[0].shape
    new = operands[0 if operands[1] is None else 1].shape[1]

    def resident(count: int) -> int:
        while count > capacity:
            count -= capacity - options[-1] + 1
        return count

    whole = np.zeros((2, batch, key_heads, total, depth))
    for n, end in enumerate(last.ravel() + 1):
        before = max(end - new, 0)
        rows = resident(before)
        whole[:, n, :, before - rows : before] = np.stack(past)[:, n, :, :rows]
    y, *caches = grouped_attention(operands, heads, key_heads, list(whole), last, total, *options)
    kept = np.zeros((2, *past[0].shape))
    for n, end in enumerate(last.ravel() + 1):
        rows = resident(end)
        kept[:, n, :, :rows] = np.stack(caches)[:, n, :, end - rows : end]
    return y, *kept
