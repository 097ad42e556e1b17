# Generated from specs/elementwise/Less.yaml. Do not edit.
"""The NumPy reference of Less."""

from typing import Any

from ..library.reference.layout import align


def Less(*, A: Any, B: Any, axis: Any, broadcast: Any, opset: Any, output_count: Any) -> Any:
    return A < align(A, B, axis, broadcast)
