# Generated from specs/fused/LayerNorm.yaml. Do not edit.
"""The NumPy reference of LayerNorm."""

from typing import Any

from ..library.reference.functions import scaled_by_rms


def LayerNorm(
    *, X: Any, weight: Any, bias: Any, axis: Any, epsilon: Any, opset: Any, output_count: Any
) -> Any:
    return scaled_by_rms(
        X - X.mean(tuple(range(axis, 0)), keepdims=True), axis, epsilon, weight, bias
    )
