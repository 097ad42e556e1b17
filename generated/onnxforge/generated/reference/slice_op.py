# Generated from specs/shape/Slice.yaml. Do not edit.
"""The NumPy reference of Slice."""

from typing import Any

from ..library.reference.layout import take_slices


def Slice(
    *, data: Any, starts: Any, ends: Any, axes: Any, steps: Any, opset: Any, output_count: Any
) -> Any:
    return take_slices(data, starts, ends, axes, steps)
