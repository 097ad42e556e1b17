# Generated from specs/training/Adagrad.yaml. Do not edit.
"""The NumPy reference of Adagrad."""

from typing import Any

from ..library.reference.training import after_adagrad


def Adagrad(
    *,
    R: Any,
    T: Any,
    inputs: Any,
    decay_factor: Any,
    epsilon: Any,
    norm_coefficient: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return after_adagrad(inputs, R, T, decay_factor, epsilon, norm_coefficient)
