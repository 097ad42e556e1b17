# Generated from specs/qlinear/QAttention.yaml. Do not edit.
import numpy as np
from ..library.reference.attention import padded_attention
from ..library.reference.quantization import code_product


def QAttention(
    input, weight, bias, input_scale, weight_scale, mask_index, input_zero_point, weight_zero_point,
    past, mask_filter_value, num_heads, scale, unidirectional, output_count, **_,
):
    let_projected = lambda: (
        code_product(input, weight, input_zero_point, weight_zero_point)
        * input_scale
        * weight_scale
        + bias
    )
    let_results = lambda: padded_attention(
        np.split(let_projected(), 3, axis=2), num_heads, None, mask_index, None,
        [None, None] if past is None else past, scale, unidirectional, mask_filter_value,
    )
    return (let_results()[0], np.stack(let_results()[1:]) if output_count > 1 else None)
