# Generated from specs/attention/GroupQueryAttention.yaml. Do not edit.
from ..library.kernels.grouped_heads import normalize_heads
from ..library.kernels.grouped_queries import group_query_attention
from ..operators.microsoft_group_query_attention_op import MicrosoftGroupQueryAttentionRules
from onnxforge.rules.kernel_call import begin
from typing import Any


def GroupQueryAttention(
    query: Any, key: Any = None, value: Any = None, past_key: Any = None, past_value: Any = None,
    seqlens_k: Any = None, total_sequence_length: Any = None, cos_cache: Any = None,
    sin_cache: Any = None, position_ids: Any = None, attention_bias: Any = None,
    head_sink: Any = None, k_scale: Any = None, v_scale: Any = None, q_norm_weight: Any = None,
    k_norm_weight: Any = None, query_seqlens: Any = None, *, causal: int | None = None,
    do_rotary: int | None = None, k_norm_epsilon: float | None = None,
    k_quant_type: str | None = None, kv_cache_bit_width: int | None = None,
    kv_num_heads: int | None = None, local_window_size: int | None = None,
    num_heads: int | None = None, q_norm_epsilon: float | None = None,
    qk_norm_epsilon: float | None = None, qk_output: int | None = None,
    rotary_interleaved: int | None = None, scale: float | None = None,
    sliding_window_cache: int | None = None, smooth_softmax: int | None = None,
    softcap: float | None = None, v_quant_type: str | None = None, opset: int = 1,
    output_count: int | None = None,
) -> Any:
    node, call = begin(MicrosoftGroupQueryAttentionRules, locals())
    return call.finish(
        group_query_attention(
            call(node.query)
            if node.q_norm_weight is None
            else normalize_heads(
                call(node.query), call(node.q_norm_weight), call(node.let_query_epsilon)
            )
            if node.key is not None
            else normalize_heads(
                normalize_heads(
                    call(node.query), call(node.q_norm_weight), call(node.let_query_epsilon),
                    end=call(node.num_heads),
                ),
                call(node.k_norm_weight), call(node.let_key_epsilon), start=call(node.num_heads),
                end=call(node.num_heads + node.kv_num_heads),
            ),
            call(node.key)
            if node.k_norm_weight is None or node.key is None
            else normalize_heads(
                call(node.key), call(node.k_norm_weight), call(node.let_key_epsilon)
            ),
            call(node.value), call(node.past_key), call(node.past_value), call(node.seqlens_k),
            call(node.total_sequence_length), heads=call(node.num_heads),
            key_heads=call(node.kv_num_heads), cos=call(node.cos_cache) if node.do_rotary else None,
            sin=call(node.sin_cache) if node.do_rotary else None,
            position_ids=call(node.position_ids), interleaved=call(bool(node.rotary_interleaved)),
            score_bias=call(node.attention_bias),
            sink=call(node.query).new_zeros(call(node.num_heads))
            if node.let_is_smooth
            else call(node.head_sink),
            scale=call(node.scale or None), softcap=call(node.softcap),
            causal=call(bool(node.causal)), window=call(node.local_window_size),
            sliding_cache=call(bool(node.sliding_window_cache)),
        )
    )
