# Generated from specs/signal/HannWindow.yaml. Do not edit.
"""The NumPy reference of HannWindow."""

from typing import Any

from ..library.reference.spectral import sum_of_cosines


def HannWindow(
    *, size: Any, output_datatype: Any, periodic: Any, opset: Any, output_count: Any
) -> Any:
    return sum_of_cosines(size, (0.5, -0.5), periodic)
