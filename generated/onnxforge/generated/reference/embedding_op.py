# Generated from specs/fused/Embedding.yaml. Do not edit.
"""The NumPy reference of Embedding."""

from typing import Any


def Embedding(*, weight: Any, indices: Any, opset: Any, output_count: Any) -> Any:
    return weight[indices]
