# Generated from specs/attention/MicrosoftRotaryEmbedding.yaml. Do not edit.
from ..library.reference.attention import rotary_positions


def RotaryEmbedding(
    input, position_ids, cos_cache, sin_cache, interleaved, num_heads, rotary_embedding_dim, **_
):
    return rotary_positions(
        input, cos_cache, sin_cache, position_ids, num_heads if rotary_embedding_dim else None,
        interleaved,
    )
