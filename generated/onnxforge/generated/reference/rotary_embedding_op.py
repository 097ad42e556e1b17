# Generated from specs/attention/RotaryEmbedding.yaml. Do not edit.
from ..library.reference.attention import rotary_positions


def RotaryEmbedding(X, cos_cache, sin_cache, position_ids, interleaved, num_heads, **_):
    return rotary_positions(X, cos_cache, sin_cache, position_ids, num_heads, interleaved)
