# Generated from specs/attention/GroupQueryAttention.yaml. Do not edit.
import numpy as np
from ..library.reference.attention import (
    attention_in_window, grouped_attention, with_normalized_heads,
)


def GroupQueryAttention(
    query, key, value, past_key, past_value, seqlens_k, total_sequence_length, cos_cache, sin_cache,
    position_ids, attention_bias, head_sink, q_norm_weight, k_norm_weight, causal, do_rotary,
    k_norm_epsilon, kv_num_heads, local_window_size, num_heads, q_norm_epsilon, qk_norm_epsilon,
    rotary_interleaved, scale, sliding_window_cache, smooth_softmax, softcap, **_,
):
    return (attention_in_window if sliding_window_cache else grouped_attention)(
        with_normalized_heads(
            (query, key, value), num_heads, kv_num_heads, (q_norm_weight, k_norm_weight),
            (q_norm_epsilon or qk_norm_epsilon, k_norm_epsilon or qk_norm_epsilon),
        ),
        num_heads, kv_num_heads, (past_key, past_value), seqlens_k, total_sequence_length,
        (cos_cache, sin_cache, position_ids, rotary_interleaved) if do_rotary else None,
        attention_bias,
        np.zeros(num_heads) if smooth_softmax == 1 and head_sink is None else head_sink,
        scale, softcap, causal, local_window_size,
    )
