# Generated from specs/signal/BlackmanWindow.yaml. Do not edit.
"""The NumPy reference of BlackmanWindow."""

from typing import Any

from ..library.reference.spectral import sum_of_cosines


def BlackmanWindow(
    *, size: Any, output_datatype: Any, periodic: Any, opset: Any, output_count: Any
) -> Any:
    return sum_of_cosines(size, (0.42, -0.5, 0.08), periodic)
