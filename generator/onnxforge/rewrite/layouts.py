"""Shorter ways to transpose, and what other patterns need to know about reshaping."""

from __future__ import annotations

from typing import Any

from onnxforge.core.graph import Value
from onnxforge.core.symbolic import Shape, same
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite.matching import Pattern, Site, source

RESHAPING = (NodeKind.Reshape, NodeKind.Flatten, NodeKind.Squeeze, NodeKind.Unsqueeze)


def transposed(site: Site, value: Value, order: tuple[int, ...]) -> Value:
    """A transpose of a value, merged with the one that made it."""
    if inner := site.made_by(value, NodeKind.Transpose):
        first = inner.perm or tuple(reversed(range(len(order))))
        return site.again(inner.node, [inner.data], perm=tuple(first[axis] for axis in order))
    return site.Transpose(value, perm=order)


def last_two_swapped(site: Site, value: Value) -> Value:
    return transposed(site, value, (*range(value.rank - 2), value.rank - 1, value.rank - 2))


def reshaping(site: Site, value: Value) -> Any:
    """The bound rules of the node that computes a value, if that only changes its input's shape."""
    return next(filter(None, (site.made_by(value, kind) for kind in RESHAPING)), None)


def has_plain_target(reshape: Any) -> bool:
    """Whether a Reshape's target is an input that would mean the same for any other data."""
    pairs = zip(reshape.shape, reshape.node.outputs[0].shape, strict=True)
    return reshape.opset >= 5 and all(
        same(wanted, -1) or (same(wanted, size) and not same(size, 0)) for wanted, size in pairs
    )


def long_axes(shape: Shape) -> list[int]:
    """The axes whose size is not known to be 1."""
    return [axis for axis, size in enumerate(shape) if not same(size, 1)]


def differ_by_ones(first: Shape, second: Shape) -> bool:
    return same(*([shape[axis] for axis in long_axes(shape)] for shape in (first, second)))


def with_shape(site: Site, value: Value, shape: Shape) -> Value | None:
    """A value with axes of size 1 added or dropped, if that gives it the shape."""
    while inner := site.made_by(value, NodeKind.Unsqueeze):
        if value.rank <= len(shape):
            break
        value = inner.data
    if not differ_by_ones(value.shape, shape):
        return None
    dropped, added = _unmatched_ones(value.shape, shape)
    value = site.Squeeze(value, dropped) if dropped else source(value)
    return site.Unsqueeze(value, added) if added else value


def _unmatched_ones(old: Shape, new: Shape) -> tuple[list[int], list[int]]:
    """The axes to drop from the old shape, and to add for the new one."""
    dropped, added = [], []
    here = there = 0
    while here < len(old) or there < len(new):
        if here < len(old) and there < len(new) and same(old[here], new[there]):
            here, there = here + 1, there + 1
        elif here < len(old) and same(old[here], 1):
            dropped.append(here)
            here += 1
        else:
            added.append(there)
            there += 1
    return dropped, added


def by_channel(site: Site, weight: Value, x: Value) -> Value | None:
    """A stored tensor as a vector, if it has one number for each channel of `x`."""
    return as_last_axes(site, weight, (x.shape[1], *[1] * (x.rank - 2)), x.rank, flat=True)


def as_last_axes(
    site: Site, weight: Value, shape: Shape, rank: int, *, flat: bool = False
) -> Value | None:
    """A stored tensor that nothing else reads, without the axes of size 1 that precede a shape."""
    if not (weight.is_stored and weight.use_count == 1 and weight.fixed_size):
        return None
    leading = weight.rank - len(shape)
    if weight.rank > rank or not same(weight.shape, (*[1] * leading, *shape)):
        return None
    return site.Reshape(weight, [-1] if flat else list(shape))


def _merge_transposes(site: Site) -> Value | None:
    root = site.root
    if not (root.perm and site.made_by(root.data, NodeKind.Transpose)):
        return None
    merged = transposed(site, root.data, root.perm)
    # If others read the first result, no step is saved, unless the two cancel.
    return merged if source(root.data).use_count <= 1 or not site.nodes else None


def _transpose_through_three_axes(site: Site) -> Value | None:
    """torch's exporter swaps the last two axes of a key by way of three dimensions."""
    swap = site.made_by(site.root.data, NodeKind.Transpose)
    flatten = swap and swap.perm == (0, 2, 1) and site.made_by(swap.data, NodeKind.Reshape)
    if not flatten or flatten.data.rank < 3:
        return None
    *batch, rows, columns = flatten.data.shape
    # A size of 0 would be copied from the input instead, but only where nothing is to be moved.
    flattens = same(tuple(flatten.shape), (-1, rows, columns))
    if flattens and same(tuple(site.root.shape), (*batch, columns, rows)):
        return last_two_swapped(site, flatten.data)
    return None


PATTERNS = (
    Pattern("merge_transposes", (NodeKind.Transpose,), _merge_transposes),
    Pattern("swap_axes", (NodeKind.Reshape,), _transpose_through_three_axes),
)
