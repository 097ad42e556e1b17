# Generated from specs/fused/DotProductAttention.yaml. Do not edit.
"""The NumPy reference of DotProductAttention."""

from typing import Any

from ..library.reference._dot_product_attention_op import attend


def DotProductAttention(
    *,
    query: Any,
    key: Any,
    value: Any,
    mask: Any,
    scale: Any,
    nan_rows: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return attend(query, key, value, mask, scale, nan_rows)
