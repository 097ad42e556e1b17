# Generated from specs/attention/DecoderMaskedMultiHeadAttention.yaml. Do not edit.
from ..library.kernels._microsoft_decoder_masked_multi_head_attention_op import attend_one_token
from ..operators.microsoft_decoder_masked_multi_head_attention_op import (
    MicrosoftDecoderMaskedMultiHeadAttentionRules,
)
from onnxforge.rules.kernel_call import begin
from typing import Any


def DecoderMaskedMultiHeadAttention(
    query: Any, key: Any = None, value: Any = None, mask_index: Any = None,
    attention_bias: Any = None, past_key: Any = None, past_value: Any = None,
    past_sequence_length: Any = None, beam_width: Any = None, cache_indirection: Any = None,
    bias: Any = None, *, mask_filter_value: float | None = None, num_heads: int | None = None,
    output_qk: int | None = None, past_present_share_buffer: int | None = None,
    scale: float | None = None, opset: int = 1, output_count: int | None = None,
) -> Any:
    node, call = begin(MicrosoftDecoderMaskedMultiHeadAttentionRules, locals())
    return call.finish(
        attend_one_token(
            call(node.query), call(node.key), call(node.value), call(node.num_heads),
            bias=call(node.bias), mask=call(node.mask_index), score_bias=call(node.attention_bias),
            past_key=call(node.past_key), past_value=call(node.past_value),
            length=call(node.past_sequence_length), beams=call(node.beam_width),
            sources=call(node.cache_indirection), scale=call(node.scale or None),
            hidden=call(node.mask_filter_value),
        )
    )
