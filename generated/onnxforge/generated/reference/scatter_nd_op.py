# Generated from specs/indexing/ScatterND.yaml. Do not edit.
"""The NumPy reference of ScatterND."""

from typing import Any

from ..library.reference.indexing import coordinates_in_tuples, scattered


def ScatterND(
    *, data: Any, indices: Any, updates: Any, reduction: Any, opset: Any, output_count: Any
) -> Any:
    return scattered(data, coordinates_in_tuples(indices), updates, reduction)
