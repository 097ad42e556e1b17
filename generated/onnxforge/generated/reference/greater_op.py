# Generated from specs/elementwise/Greater.yaml. Do not edit.
"""The NumPy reference of Greater."""

from typing import Any

from ..library.reference.layout import align


def Greater(*, A: Any, B: Any, axis: Any, broadcast: Any, opset: Any, output_count: Any) -> Any:
    return A > align(A, B, axis, broadcast)
