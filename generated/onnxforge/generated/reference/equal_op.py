# Generated from specs/elementwise/Equal.yaml. Do not edit.
"""The NumPy reference of Equal."""

from typing import Any

from ..library.reference.layout import align


def Equal(*, A: Any, B: Any, axis: Any, broadcast: Any, opset: Any, output_count: Any) -> Any:
    return A == align(A, B, axis, broadcast)
