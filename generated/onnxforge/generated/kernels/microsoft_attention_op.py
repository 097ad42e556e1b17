# Generated from specs/attention/MicrosoftAttention.yaml. Do not edit.
"""The torch kernel of Attention."""

from collections.abc import Sequence
from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.attention import packed_self_attention
from ..operators.microsoft_attention_op import MicrosoftAttentionRules


def Attention(
    input: Any,
    weights: Any,
    bias: Any | None = None,
    mask_index: Any | None = None,
    past: Any | None = None,
    attention_bias: Any | None = None,
    past_sequence_length: Any | None = None,
    *,
    mask_filter_value: float | None = None,
    num_heads: int | None = None,
    scale: float | None = None,
    unidirectional: int | None = None,
    do_rotary: int | None = None,
    past_present_share_buffer: int | None = None,
    qkv_hidden_sizes: Sequence[int] | None = None,
    rotary_embedding_dim: int | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MicrosoftAttentionRules,
            {
                "input": input,
                "weights": weights,
                "bias": bias,
                "mask_index": mask_index,
                "past": past,
                "attention_bias": attention_bias,
                "past_sequence_length": past_sequence_length,
                "mask_filter_value": mask_filter_value,
                "num_heads": num_heads,
                "scale": scale,
                "unidirectional": unidirectional,
                "do_rotary": do_rotary,
                "past_present_share_buffer": past_present_share_buffer,
                "qkv_hidden_sizes": qkv_hidden_sizes,
                "rotary_embedding_dim": rotary_embedding_dim,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MicrosoftAttentionRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        packed_self_attention(
            F.linear(live(node.input), live(node.weights).T, live(node.bias)),
            live(node.num_heads),
            widths=live(node.qkv_hidden_sizes),
            mask=live(node.mask_index),
            score_bias=live(node.attention_bias),
            past=live(node.past),
            **live(
                dict(
                    scale=node.scale or None,
                    causal=bool(node.unidirectional),
                    hidden=node.mask_filter_value,
                )
            ),
            keep=live(len(node.node.outputs) > 1),
        )
    )
