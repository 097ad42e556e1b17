# Generated from specs/attention/LinearAttention.yaml. Do not edit.

import math
from typing import Any

import numpy as np

from onnxforge.core.types import Array

from .attention import by_head, side_by_side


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
