# Generated from specs/attention/MicrosoftAttention.yaml. Do not edit.
import numpy as np
from ..library.reference.attention import padded_attention


def Attention(
    input, weights, bias, mask_index, past, attention_bias, mask_filter_value, num_heads, scale,
    unidirectional, qkv_hidden_sizes, output_count, **_,
):
    let_results = lambda: padded_attention(
        np.split(
            input @ weights + (0 if bias is None else bias),
            np.cumsum(qkv_hidden_sizes[:2]) if qkv_hidden_sizes else 3, axis=2,
        ),
        num_heads, None, mask_index, attention_bias, [None, None] if past is None else past, scale,
        unidirectional, mask_filter_value,
    )
    return (let_results()[0], np.stack(let_results()[1:]) if output_count > 1 else None)
