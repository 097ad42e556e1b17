# Generated from specs/attention/RotaryEmbedding.yaml. Do not edit.
"""The torch kernel of RotaryEmbedding."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.attention import rotary_embedding
from ..operators.rotary_embedding_op import RotaryEmbeddingRules


def RotaryEmbedding(
    X: Any,
    cos_cache: Any,
    sin_cache: Any,
    position_ids: Any | None = None,
    *,
    interleaved: int | None = None,
    num_heads: int | None = None,
    rotary_embedding_dim: int | None = None,
    opset: int = 23,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            RotaryEmbeddingRules,
            {
                "X": X,
                "cos_cache": cos_cache,
                "sin_cache": sin_cache,
                "position_ids": position_ids,
                "interleaved": interleaved,
                "num_heads": num_heads,
                "rotary_embedding_dim": rotary_embedding_dim,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[RotaryEmbeddingRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        rotary_embedding(
            live(node.X),
            live(node.cos_cache),
            live(node.sin_cache),
            positions=live(node.position_ids),
            heads=live(node.num_heads),
            rotated=live(node.rotary_embedding_dim),
            interleaved=live(bool(node.interleaved)),
        )
    )
