# Generated from specs/elementwise/Or.yaml. Do not edit.
"""The NumPy reference of Or."""

from typing import Any

from ..library.reference.layout import align


def Or(*, A: Any, B: Any, axis: Any, broadcast: Any, opset: Any, output_count: Any) -> Any:
    return A | align(A, B, axis, broadcast)
