"""Shorter ways to move the same elements."""

from __future__ import annotations

import numpy as np

from onnxforge.core.graph import Value
from onnxforge.core.symbolic import same
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite.matching import Pattern, Site, constant


def transposed(site: Site, value: Value, order: tuple[int, ...]) -> Value:
    """A transpose of a value, merged with the one that made it."""
    if inner := site.made_by(value, NodeKind.Transpose):
        first = inner.perm or tuple(reversed(range(len(order))))
        value, order = inner.data, tuple(first[axis] for axis in order)
    return site.Transpose(value, perm=order)


def last_two_swapped(site: Site, value: Value) -> Value:
    return transposed(site, value, (*range(value.rank - 2), value.rank - 1, value.rank - 2))


def _merge_transposes(site: Site) -> Value | None:
    root = site.root
    if root.perm and site.made_by(root.data, NodeKind.Transpose):
        return transposed(site, root.data, root.perm)
    return None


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


def _merge_unsqueezes(site: Site) -> Value | None:
    inner = site.made_by(site.root.data, NodeKind.Unsqueeze)
    if not inner:
        return None
    is_new = [False] * inner.data.rank
    for axes in (inner.axes, site.root.axes):
        for axis in sorted(int(axis) % (len(is_new) + len(axes)) for axis in axes):
            is_new.insert(axis, True)
    return site.Unsqueeze(inner.data, [axis for axis, new in enumerate(is_new) if new])


def _index(site: Site) -> Value | None:
    """A slice of one element whose axis is then dropped is an index."""
    root = site.root
    cut = site.made_by(root.data, NodeKind.Slice)
    if not cut or root.axes is None or cut.axes is None or len(root.axes) != 1:
        return None
    axis = int(root.axes[0]) % root.data.rank
    if [int(a) % root.data.rank for a in cut.axes] != [axis] or tuple(cut.steps or (1,)) != (1,):
        return None
    start = int(cut.starts[0])
    if not (start >= 0 and cut.ends[0] == start + 1):
        return None
    return site.Gather(cut.data, np.array(start), axis=axis)


def _multiply_by_one(site: Site) -> Value | None:
    for value, factor in site.operands(site.output, NodeKind.Mul):
        if value.is_float and constant(factor, value, doubtful=False) == 1:
            return value
    return None


PATTERNS = (
    Pattern("merge_transposes", (NodeKind.Transpose,), _merge_transposes, (NodeKind.Transpose,)),
    Pattern("swap_axes", (NodeKind.Reshape,), _transpose_through_three_axes, (NodeKind.Transpose,)),
    Pattern("merge_unsqueezes", (NodeKind.Unsqueeze,), _merge_unsqueezes, (NodeKind.Unsqueeze,)),
    Pattern("index", (NodeKind.Squeeze,), _index, (NodeKind.Gather,)),
    Pattern("multiply_by_one", (NodeKind.Mul,), _multiply_by_one),
)
