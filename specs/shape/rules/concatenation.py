"""Joining tensors, of which an empty one need not fit the others."""

from collections.abc import Sequence

from onnxforge.core.graph import Value
from onnxforge.core.symbolic import Dim, Shape, at_least, named_alike, same, unknown_size

from .shapes import has_rank, normalized_axis, with_size
from .validity import sizes_differ


def may_hold_stray(tensors: Sequence[Value], axis: int) -> bool:
    """Whether one of them may be empty along the axis, and differ from the rest on another."""
    shapes = [x.shape for x in tensors]
    if all(at_least(shape[axis], 1) for shape in shapes):
        return False
    columns = list(zip(*shapes, strict=True))
    del columns[axis]
    return not all(map(_are_alike, columns))


def concatenated_shape(tensors: Sequence[Value], axis: int) -> tuple[Dim | None, ...]:
    shapes = [x.shape for x in tensors if has_rank(x)] or [tensors[0].shape]
    if len({len(shape) for shape in shapes}) > 1:
        raise ValueError("its inputs differ in rank")
    axis = normalized_axis(axis, len(shapes[0]))
    is_complete = len(shapes) == len(tensors)
    total = sum(shape[axis] for shape in shapes) if is_complete else None
    if filled := [shape for shape in shapes if at_least(shape[axis], 1)]:
        return with_size(_shared_sizes(filled, axis), axis, total)
    # Any of them may be the one that decides the other sizes.
    columns = zip(*shapes, strict=True)
    sizes = [
        column[0] if is_complete and _are_alike(column) else _any_of(column) for column in columns
    ]
    return (*sizes[:axis], total, *sizes[axis + 1 :])


def _shared_sizes(shapes: Sequence[Shape], axis: int) -> list[Dim]:
    sizes = []
    for other, column in enumerate(zip(*shapes, strict=True)):
        sizes.append(next((size for size in column if isinstance(size, int)), column[0]))
        if other != axis and any(sizes_differ(size, sizes[-1]) for size in column):
            raise ValueError(f"its inputs have the sizes {list(column)} on the axis {other}")
    return sizes


def _any_of(sizes: Sequence[Dim]) -> Dim:
    """A new size, which keeps the name of the first, as the batch of a cache should."""
    return unknown_size(getattr(sizes[0], "label", None))


def _are_alike(sizes: Sequence[Dim]) -> bool:
    """Whether they are equal or have one name. If a name lies, `torch.cat` raises."""
    return all(same(size, sizes[0]) or named_alike(size, sizes[0]) for size in sizes)
