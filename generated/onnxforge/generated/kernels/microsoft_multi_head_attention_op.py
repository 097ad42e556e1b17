# Generated from specs/attention/MultiHeadAttention.yaml. Do not edit.
"""The torch kernel of MultiHeadAttention."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.attention import multi_head_attention
from ..operators.microsoft_multi_head_attention_op import MicrosoftMultiHeadAttentionRules


def MultiHeadAttention(
    query: Any,
    key: Any | None = None,
    value: Any | None = None,
    bias: Any | None = None,
    key_padding_mask: Any | None = None,
    attention_bias: Any | None = None,
    past_key: Any | None = None,
    past_value: Any | None = None,
    past_sequence_length: Any | None = None,
    cache_indirection: Any | None = None,
    *,
    mask_filter_value: float | None = None,
    num_heads: int | None = None,
    scale: float | None = None,
    unidirectional: int | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MicrosoftMultiHeadAttentionRules,
            {
                "query": query,
                "key": key,
                "value": value,
                "bias": bias,
                "key_padding_mask": key_padding_mask,
                "attention_bias": attention_bias,
                "past_key": past_key,
                "past_value": past_value,
                "past_sequence_length": past_sequence_length,
                "cache_indirection": cache_indirection,
                "mask_filter_value": mask_filter_value,
                "num_heads": num_heads,
                "scale": scale,
                "unidirectional": unidirectional,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MicrosoftMultiHeadAttentionRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        multi_head_attention(
            live(node.query),
            live(node.key),
            live(node.value),
            live(node.num_heads),
            bias=live(node.bias),
            mask=live(node.key_padding_mask),
            score_bias=live(node.attention_bias),
            past_key=live(node.past_key),
            past_value=live(node.past_value),
            **live(
                dict(
                    scale=node.scale or None,
                    causal=bool(node.unidirectional),
                    hidden=node.mask_filter_value,
                )
            ),
        )
    )
