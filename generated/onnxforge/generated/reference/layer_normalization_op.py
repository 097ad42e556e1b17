# Generated from specs/normalization/LayerNormalization.yaml. Do not edit.
"""The NumPy reference of LayerNormalization."""

from typing import Any

from ..library.reference.normalization import standardized


def LayerNormalization(
    *,
    X: Any,
    Scale: Any,
    B: Any,
    axis: Any,
    epsilon: Any,
    stash_type: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return (
        standardized(X, tuple(range(axis % X.ndim, X.ndim)), epsilon)[0] * Scale
        + (0 if B is None else B),
        *standardized(X, tuple(range(axis % X.ndim, X.ndim)), epsilon)[1:],
    )
