# Generated from specs/fused/Embedding.yaml. Do not edit.
"""The torch kernel of Embedding."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.embedding_op import EmbeddingRules


def Embedding(weight: Any, indices: Any, *, opset: int = 1, output_count: int | None = None) -> Any:
    return _run(
        KernelCall(EmbeddingRules, {"weight": weight, "indices": indices}, opset, output_count)
    )


def _run(call: KernelCall[EmbeddingRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.weight)[live(node.indices)])
