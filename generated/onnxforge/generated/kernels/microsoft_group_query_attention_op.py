# Generated from specs/attention/GroupQueryAttention.yaml. Do not edit.
"""The torch kernel of GroupQueryAttention."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.attention import group_query_attention
from ..operators.microsoft_group_query_attention_op import MicrosoftGroupQueryAttentionRules


def GroupQueryAttention(
    query: Any,
    key: Any | None = None,
    value: Any | None = None,
    past_key: Any | None = None,
    past_value: Any | None = None,
    seqlens_k: Any | None = None,
    total_sequence_length: Any | None = None,
    cos_cache: Any | None = None,
    sin_cache: Any | None = None,
    position_ids: Any | None = None,
    attention_bias: Any | None = None,
    head_sink: Any | None = None,
    k_scale: Any | None = None,
    v_scale: Any | None = None,
    q_norm_weight: Any | None = None,
    k_norm_weight: Any | None = None,
    query_seqlens: Any | None = None,
    *,
    causal: int | None = None,
    do_rotary: int | None = None,
    k_norm_epsilon: float | None = None,
    k_quant_type: str | None = None,
    kv_cache_bit_width: int | None = None,
    kv_num_heads: int | None = None,
    local_window_size: int | None = None,
    num_heads: int | None = None,
    q_norm_epsilon: float | None = None,
    qk_norm_epsilon: float | None = None,
    qk_output: int | None = None,
    rotary_interleaved: int | None = None,
    scale: float | None = None,
    sliding_window_cache: int | None = None,
    smooth_softmax: int | None = None,
    softcap: float | None = None,
    v_quant_type: str | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MicrosoftGroupQueryAttentionRules,
            {
                "query": query,
                "key": key,
                "value": value,
                "past_key": past_key,
                "past_value": past_value,
                "seqlens_k": seqlens_k,
                "total_sequence_length": total_sequence_length,
                "cos_cache": cos_cache,
                "sin_cache": sin_cache,
                "position_ids": position_ids,
                "attention_bias": attention_bias,
                "head_sink": head_sink,
                "k_scale": k_scale,
                "v_scale": v_scale,
                "q_norm_weight": q_norm_weight,
                "k_norm_weight": k_norm_weight,
                "query_seqlens": query_seqlens,
                "causal": causal,
                "do_rotary": do_rotary,
                "k_norm_epsilon": k_norm_epsilon,
                "k_quant_type": k_quant_type,
                "kv_cache_bit_width": kv_cache_bit_width,
                "kv_num_heads": kv_num_heads,
                "local_window_size": local_window_size,
                "num_heads": num_heads,
                "q_norm_epsilon": q_norm_epsilon,
                "qk_norm_epsilon": qk_norm_epsilon,
                "qk_output": qk_output,
                "rotary_interleaved": rotary_interleaved,
                "scale": scale,
                "sliding_window_cache": sliding_window_cache,
                "smooth_softmax": smooth_softmax,
                "softcap": softcap,
                "v_quant_type": v_quant_type,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MicrosoftGroupQueryAttentionRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        group_query_attention(
            live(node.query),
            live(node.key),
            live(node.value),
            live(node.past_key),
            live(node.past_value),
            live(node.seqlens_k),
            live(node.total_sequence_length),
            live(node.num_heads),
            live(node.kv_num_heads),
            cos=live(node.cos_cache) if node.do_rotary else None,
            sin=live(node.sin_cache) if node.do_rotary else None,
            position_ids=live(node.position_ids),
            interleaved=live(bool(node.rotary_interleaved)),
            score_bias=live(node.attention_bias),
            sink=live(node.query).new_zeros(live(node.num_heads))
            if node.smooth_softmax == 1 and node.head_sink is None
            else live(node.head_sink),
            scale=live(node.scale or None),
            softcap=live(node.softcap),
            causal=live(bool(node.causal)),
            window=live(node.local_window_size),
        )
    )
