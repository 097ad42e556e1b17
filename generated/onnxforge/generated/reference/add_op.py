# Generated from specs/elementwise/Add.yaml. Do not edit.
"""The NumPy reference of Add."""

from typing import Any

from ..library.reference.layout import align


def Add(
    *,
    A: Any,
    B: Any,
    axis: Any,
    broadcast: Any,
    consumed_inputs: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return A + align(A, B, axis, broadcast)
