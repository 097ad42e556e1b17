# Generated from specs/attention/LinearAttention.yaml. Do not edit.
"""The torch kernel of LinearAttention."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._linear_attention_op import linear_attention
from ..operators.linear_attention_op import LinearAttentionRules


def LinearAttention(
    query: Any,
    key: Any,
    value: Any,
    past_state: Any | None = None,
    decay: Any | None = None,
    beta: Any | None = None,
    *,
    chunk_size: int | None = None,
    kv_num_heads: int | None = None,
    q_num_heads: int | None = None,
    scale: float | None = None,
    update_rule: str | None = None,
    v_num_heads: int | None = None,
    opset: int = 29,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            LinearAttentionRules,
            {
                "query": query,
                "key": key,
                "value": value,
                "past_state": past_state,
                "decay": decay,
                "beta": beta,
                "chunk_size": chunk_size,
                "kv_num_heads": kv_num_heads,
                "q_num_heads": q_num_heads,
                "scale": scale,
                "update_rule": update_rule,
                "v_num_heads": v_num_heads,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[LinearAttentionRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        linear_attention(
            live(node.query),
            live(node.key),
            live(node.value),
            live(node.q_num_heads),
            live(node.kv_num_heads),
            live(node.v_num_heads or node.kv_num_heads),
            state=live(node.past_state),
            decay=live(node.decay),
            beta=live(node.beta),
            scale=live(node.scale or None),
            trace=live(len(node.node.outputs) > 2),
        )
    )
