# Generated from specs/fused/DotProductAttention.yaml. Do not edit.
from ..library.reference._dot_product_attention_op import attend
from ..library.reference.attention import for_query_heads, scaled_scores


def DotProductAttention(query, key, value, mask, fill, scale, grouped, nan_rows, zero_nans, **_):
    return attend(
        scaled_scores(query, key, scale, grouped), for_query_heads(value, query, grouped), mask,
        fill, nan_rows, zero_nans,
    )
