# Generated from specs/indexing/GatherElements.yaml. Do not edit.
"""The NumPy reference of GatherElements."""

from typing import Any

from ..library.reference.indexing import coordinates_along


def GatherElements(*, data: Any, indices: Any, axis: Any, opset: Any, output_count: Any) -> Any:
    return data[coordinates_along(indices, axis)]
