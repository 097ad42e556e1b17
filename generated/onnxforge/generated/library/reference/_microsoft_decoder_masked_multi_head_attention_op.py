# Generated from specs/attention/DecoderMaskedMultiHeadAttention.yaml. Do not edit.
import numpy as np
from .attention import by_head, side_by_side
from .functions import softmax
from collections.abc import Sequence
from onnxforge.core.types import Array
from typing import Any


def one_token_attention(
    operands: Sequence[Any],
    heads: int,
    bias: Array | None,
    mask: Array | None,
    score_bias: Array | None,
    past: Sequence[Any],
    length: Any,
    beams: int | None,
    sources: Any,
    scale: float,
    filter_value: float,
) -> tuple[Array, ...]:
    parts = np.split(operands[0], 3, axis=2) if operands[1] is None else operands
    shifts = np.zeros((3, 1)) if bias is None else np.split(bias, 3)
    q, *new = (
        x if x.ndim == 4 else by_head(x + s, heads) for x, s in zip(parts, shifts, strict=True)
    )
    kept, seen = new, new
    if past[0] is not None:
        kept = [cache.astype(q.dtype) for cache in past]
        for cache, token in zip(kept, new, strict=True):
            cache[:, :, length] = token[:, :, 0]
        seen = [cache[:, :, : length + 1].copy() for cache in kept]
        for row, place in np.ndindex(len(q), 0 if sources is None else length):
            source = row - row % (beams or 1) + sources.reshape(len(q), -1)[row, place]
            for own, cache in zip(seen, kept, strict=True):
                own[row, :, place] = cache[source, :, place]
    total = seen[0].shape[2]
    scores = q @ seen[0].swapaxes(2, 3) * (scale or 1 / np.sqrt(q.shape[3]))
    scores = scores + (0 if score_bias is None else score_bias[..., :total])
    scores = scores + (0 if mask is None else filter_value * (mask[:, None, None, :total] <= 0))
    return side_by_side(softmax(scores, -1) @ seen[1]), *kept, scores
