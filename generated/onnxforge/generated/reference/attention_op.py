# Generated from specs/attention/Attention.yaml. Do not edit.
from ..library.reference.attention import standard_attention


def Attention(
    Q, K, V, attn_mask, past_key, past_value, nonpad_kv_seqlen, is_causal, kv_num_heads,
    left_window_size, q_num_heads, qk_matmul_output_mode, right_window_size, scale, softcap, **_,
):
    return standard_attention(
        (Q, K, V), (q_num_heads, kv_num_heads, kv_num_heads), attn_mask, past_key, past_value,
        nonpad_kv_seqlen, scale, softcap, is_causal, (left_window_size, right_window_size),
        qk_matmul_output_mode,
    )
