# Generated from specs/attention/MRotaryEmbedding.yaml. Do not edit.
from ..library.reference._microsoft_m_rotary_embedding_op import by_stream
from ..library.reference.attention import rotary_positions


def MRotaryEmbedding(
    input, position_ids, cos_cache, sin_cache, interleaved, mrope_layout, mrope_section, num_heads,
    rotary_embedding_dim, scale, **_,
):
    return rotary_positions(
        input, by_stream(cos_cache, position_ids, mrope_section, mrope_layout) * scale,
        by_stream(sin_cache, position_ids, mrope_section, mrope_layout) * scale, None,
        num_heads if rotary_embedding_dim else None, interleaved,
    )
