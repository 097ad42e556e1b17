# Generated from specs/fused/RMSNorm.yaml. Do not edit.
"""The NumPy reference of RMSNorm."""

from typing import Any

from ..library.reference.functions import scaled_by_rms


def RMSNorm(*, X: Any, weight: Any, axis: Any, epsilon: Any, opset: Any, output_count: Any) -> Any:
    return scaled_by_rms(X, axis, epsilon, weight, None)
