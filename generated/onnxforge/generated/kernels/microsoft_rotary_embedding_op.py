# Generated from specs/attention/MicrosoftRotaryEmbedding.yaml. Do not edit.
"""The torch kernel of RotaryEmbedding."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.attention import rotary_embedding
from ..operators.microsoft_rotary_embedding_op import MicrosoftRotaryEmbeddingRules


def RotaryEmbedding(
    input: Any,
    position_ids: Any,
    cos_cache: Any,
    sin_cache: Any,
    *,
    interleaved: int | None = None,
    is_packed_batching: int | None = None,
    num_heads: int | None = None,
    rotary_embedding_dim: int | None = None,
    scale: float | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MicrosoftRotaryEmbeddingRules,
            {
                "input": input,
                "position_ids": position_ids,
                "cos_cache": cos_cache,
                "sin_cache": sin_cache,
                "interleaved": interleaved,
                "is_packed_batching": is_packed_batching,
                "num_heads": num_heads,
                "rotary_embedding_dim": rotary_embedding_dim,
                "scale": scale,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MicrosoftRotaryEmbeddingRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        rotary_embedding(
            live(node.input),
            live(node.cos_cache),
            live(node.sin_cache),
            live(node.position_ids),
            heads=live(node.num_heads if node.rotary_embedding_dim else None),
            rotated=live(node.rotary_embedding_dim),
            interleaved=live(bool(node.interleaved)),
        )
    )
