# Generated from specs/elementwise/And.yaml. Do not edit.
"""The NumPy reference of And."""

from typing import Any

from ..library.reference.layout import align


def And(*, A: Any, B: Any, axis: Any, broadcast: Any, opset: Any, output_count: Any) -> Any:
    return A & align(A, B, axis, broadcast)
