# Generated from specs/elementwise/Xor.yaml. Do not edit.
"""The NumPy reference of Xor."""

from typing import Any

from ..library.reference.layout import align


def Xor(*, A: Any, B: Any, axis: Any, broadcast: Any, opset: Any, output_count: Any) -> Any:
    return A ^ align(A, B, axis, broadcast)
