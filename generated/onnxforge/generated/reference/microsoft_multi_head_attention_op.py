# Generated from specs/attention/MultiHeadAttention.yaml. Do not edit.
from ..library.reference.attention import padded_attention


def MultiHeadAttention(
    query, key, value, bias, key_padding_mask, attention_bias, past_key, past_value,
    mask_filter_value, num_heads, scale, unidirectional, **_,
):
    return padded_attention(
        (query, key, value), num_heads, bias, key_padding_mask, attention_bias,
        (past_key, past_value), scale, unidirectional, mask_filter_value,
    )
