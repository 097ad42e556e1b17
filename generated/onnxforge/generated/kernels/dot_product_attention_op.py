# Generated from specs/fused/DotProductAttention.yaml. Do not edit.
"""The torch kernel of DotProductAttention."""

from typing import Any

import torch.nn.functional as F

from onnxforge.core.symbolic import same
from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._dot_product_attention_op import attention, nan_in_hidden_rows
from ..library.rules.shapes import broadcast_shapes, broadcasts_to
from ..operators.dot_product_attention_op import DotProductAttentionRules


def DotProductAttention(
    query: Any,
    key: Any,
    value: Any,
    mask: Any | None = None,
    *,
    scale: float | None = None,
    nan_rows: int | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            DotProductAttentionRules,
            {
                "query": query,
                "key": key,
                "value": value,
                "mask": mask,
                "scale": scale,
                "nan_rows": nan_rows,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[DotProductAttentionRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        same(node.query.shape[:-2], node.key.shape[:-2])
        and same(node.key.shape[:-1], node.value.shape[:-1])
        and (
            node.mask is None
            or (
                node.mask.rank > 1
                and broadcasts_to(
                    node.mask.shape,
                    (
                        *broadcast_shapes(node.query.shape[:-2], node.key.shape[:-2]),
                        node.query.shape[-2],
                        node.key.shape[-2],
                    ),
                )
            )
        )
    ):
        return call.finish(
            nan_in_hidden_rows(
                F.scaled_dot_product_attention(
                    live(node.query),
                    live(node.key),
                    live(node.value),
                    attn_mask=live(node.mask),
                    scale=live(node.scale),
                ),
                live(node.mask),
            )
            if node.nan_rows and node.mask is not None
            else F.scaled_dot_product_attention(
                live(node.query),
                live(node.key),
                live(node.value),
                attn_mask=live(node.mask),
                scale=live(node.scale),
            )
        )
    return call.finish(
        attention(
            live(node.query),
            live(node.key),
            live(node.value),
            live(node.mask),
            scale=live(node.scale),
            nan_rows=live(bool(node.nan_rows)),
        )
    )
