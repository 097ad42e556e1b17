# Generated from specs/attention/LinearAttention.yaml. Do not edit.
from ..library.reference.attention import recurrent_attention


def LinearAttention(
    query, key, value, past_state, decay, beta, kv_num_heads, q_num_heads, scale, v_num_heads, **_
):
    return recurrent_attention(
        query, key, value, past_state, decay, beta, q_num_heads, kv_num_heads,
        v_num_heads or kv_num_heads, scale,
    )
