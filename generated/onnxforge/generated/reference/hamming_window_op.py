# Generated from specs/signal/HammingWindow.yaml. Do not edit.
"""The NumPy reference of HammingWindow."""

from typing import Any

from ..library.reference.spectral import sum_of_cosines


def HammingWindow(
    *,
    size: Any,
    alpha: Any,
    beta: Any,
    output_datatype: Any,
    periodic: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return sum_of_cosines(size, (alpha, -beta) if opset >= 29 else (25 / 46, -21 / 46), periodic)
