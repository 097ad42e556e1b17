# Generated from specs/microsoft/SkipLayerNormalization.yaml. Do not edit.
"""The NumPy reference of SkipLayerNormalization."""

from typing import Any

from ..library.reference.fusions import normalized_last_axis


def SkipLayerNormalization(
    *,
    input: Any,
    skip: Any,
    gamma: Any,
    beta: Any,
    bias: Any,
    epsilon: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return (
        *normalized_last_axis(
            input + skip + (0 if bias is None else bias), gamma, beta, epsilon, centered=True
        ),
        input + skip + (0 if bias is None else bias),
    )
