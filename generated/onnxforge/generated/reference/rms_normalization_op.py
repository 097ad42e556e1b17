# Generated from specs/normalization/RMSNormalization.yaml. Do not edit.
"""The NumPy reference of RMSNormalization."""

from typing import Any

from ..library.reference.functions import scaled_by_rms


def RMSNormalization(
    *, X: Any, scale: Any, axis: Any, epsilon: Any, stash_type: Any, opset: Any, output_count: Any
) -> Any:
    return scaled_by_rms(X, axis, epsilon, scale, None)
