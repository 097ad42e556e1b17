# Generated from specs/attention/DecoderMaskedMultiHeadAttention.yaml. Do not edit.
from ..library.reference._microsoft_decoder_masked_multi_head_attention_op import (
    one_token_attention,
)


def DecoderMaskedMultiHeadAttention(
    query, key, value, mask_index, attention_bias, past_key, past_value, past_sequence_length,
    beam_width, cache_indirection, bias, mask_filter_value, num_heads, scale, **_,
):
    return one_token_attention(
        (query, key, value), num_heads, bias, mask_index, attention_bias, (past_key, past_value),
        past_sequence_length, beam_width, cache_indirection, scale, mask_filter_value,
    )
