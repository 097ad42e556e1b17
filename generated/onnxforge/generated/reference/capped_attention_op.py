# Generated from specs/fused/CappedAttention.yaml. Do not edit.
import numpy as np
from ..library.reference.attention import for_query_heads, scaled_scores
from ..library.reference.functions import softmax


def CappedAttention(query, key, value, mask, scale, grouped, cap, **_):
    return softmax(
        cap * np.tanh(scaled_scores(query, key, scale, grouped) / cap)
        + (0 if mask is None else mask), -1,
    ) @ for_query_heads(value, query, grouped)
