# Generated from specs/elementwise/Sub.yaml. Do not edit.
"""The NumPy reference of Sub."""

from typing import Any

from ..library.reference.layout import align


def Sub(
    *,
    A: Any,
    B: Any,
    axis: Any,
    broadcast: Any,
    consumed_inputs: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return A - align(A, B, axis, broadcast)
