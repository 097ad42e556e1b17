# Generated from specs/attention/MicrosoftLinearAttention.yaml. Do not edit.
from ..library.reference.attention import recurrent_attention


def LinearAttention(
    query, key, value, past_state, decay, beta, kv_num_heads, q_num_heads, scale, **_
):
    return recurrent_attention(
        query, key, value, past_state, decay, beta, q_num_heads,
        key.shape[2] // (query.shape[2] // q_num_heads), kv_num_heads, scale,
    )[:2]
