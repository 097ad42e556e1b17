# Generated from specs/training/Momentum.yaml. Do not edit.
"""The NumPy reference of Momentum."""

from typing import Any

from ..library.reference.training import after_momentum


def Momentum(
    *,
    R: Any,
    T: Any,
    inputs: Any,
    alpha: Any,
    beta: Any,
    mode: Any,
    norm_coefficient: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return after_momentum(inputs, R, T, alpha, beta, norm_coefficient, mode)
