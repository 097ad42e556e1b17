# Generated from specs/microsoft/SkipSimplifiedLayerNormalization.yaml. Do not edit.
"""The NumPy reference of SkipSimplifiedLayerNormalization."""

from typing import Any

from ..library.reference.fusions import normalized_last_axis


def SkipSimplifiedLayerNormalization(
    *, input: Any, skip: Any, gamma: Any, bias: Any, epsilon: Any, opset: Any, output_count: Any
) -> Any:
    return (
        *normalized_last_axis(
            input + skip + (0 if bias is None else bias), gamma, None, epsilon, centered=False
        ),
        input + skip + (0 if bias is None else bias),
    )
