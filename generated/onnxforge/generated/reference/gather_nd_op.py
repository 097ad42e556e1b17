# Generated from specs/indexing/GatherND.yaml. Do not edit.
"""The NumPy reference of GatherND."""

from typing import Any

from ..library.reference.indexing import coordinates_in_tuples


def GatherND(*, data: Any, indices: Any, batch_dims: Any, opset: Any, output_count: Any) -> Any:
    return data[*coordinates_in_tuples(indices, batch_dims), ...]
