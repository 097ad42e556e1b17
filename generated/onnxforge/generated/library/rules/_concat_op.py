# Generated from specs/shape/Concat.yaml. Do not edit.

from collections.abc import Sequence
from typing import Any

from onnxforge.core.graph import Value

from .shapes import has_rank, with_size


def concatenated_shape(tensors: Sequence[Value], axis: int) -> Any:
    shapes = [x.shape for x in tensors if has_rank(x)] or [tensors[0].shape]
    if len({len(shape) for shape in shapes}) > 1:
        raise ValueError("its inputs differ in rank")
    total = sum(shape[axis] for shape in shapes) if len(shapes) == len(tensors) else None
    columns = zip(*shapes, strict=True)
    sizes = [next((s for s in column if isinstance(s, int)), column[0]) for column in columns]
    return with_size(sizes, axis, total)
