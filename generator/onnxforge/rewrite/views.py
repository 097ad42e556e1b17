"""The fewest steps that reorder a tensor's axes, and add or drop those of size 1."""

from __future__ import annotations

from dataclasses import dataclass

from onnxforge.core.graph import Value
from onnxforge.core.symbolic import Shape, same
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite.layouts import (
    RESHAPING,
    differ_by_ones,
    has_plain_target,
    long_axes,
    reshaping,
    with_shape,
)
from onnxforge.rewrite.matching import Pattern, Site, operands_of, source

_MAX_CHAIN = 8


@dataclass(frozen=True)
class _View:
    """How a value is made from an earlier one."""

    start: Value
    order: tuple[int, ...]
    """For each long axis of the result, which of the start's long axes it is."""
    steps: int


def _is_single_head(first: Shape, second: Shape) -> bool:
    """Layers with one head should read like their twins with several."""
    shorter, longer = sorted((first, second), key=len)
    return len(longer) == 4 and same(longer, (*shorter[:2], 1, *shorter[2:]))


def _one_step_back(site: Site, view: _View) -> _View | None:
    if swap := site.made_by(view.start, NodeKind.Transpose):
        before = long_axes(swap.data.shape)
        order = swap.perm or reversed(range(swap.data.rank))
        origins = [before.index(axis) for axis in order if axis in before]
        return _View(source(swap.data), tuple(origins[at] for at in view.order), view.steps + 1)
    if not (reshape := reshaping(site, view.start)):
        return None
    data = operands_of(reshape.node)[0]
    if data.dims is None or not differ_by_ones(data.shape, view.start.shape):
        return None
    is_reshape = reshape.node.key == NodeKind.Reshape.value
    if is_reshape and _is_single_head(data.shape, view.start.shape):
        return None
    return _View(data, view.order, view.steps + 1)


def _views(site: Site, value: Value) -> list[_View]:
    """Those of two steps or more that give a value, the longest first."""
    views = [_View(value, tuple(range(len(long_axes(value.shape)))), 0)]
    while len(views) <= _MAX_CHAIN and (node := views[-1].start.producer):
        if not (site.is_beside(node) and (earlier := _one_step_back(site, views[-1]))):
            break
        views.append(earlier)
    return views[:1:-1]


def _permuted(site: Site, value: Value, order: tuple[int, ...], shape: Shape) -> Value:
    """A value's long axes in that order, at the places that they have in a shape of its rank."""
    long = long_axes(value.shape)
    moved = dict(zip(long_axes(shape), (long[at] for at in order), strict=True))
    ones = (axis for axis in range(value.rank) if axis not in long)
    sources = [moved[axis] if axis in moved else next(ones) for axis in range(value.rank)]
    return site.Transpose(value, perm=sources)


def _without_ones(shape: Shape, count: int) -> Shape:
    """Without the last few of its axes of size 1."""
    ones = [axis for axis, size in enumerate(shape) if same(size, 1)]
    dropped = ones[len(ones) - count :]
    return tuple(size for axis, size in enumerate(shape) if axis not in dropped)


def _merge_views(site: Site) -> Value | None:
    data = operands_of(site.origin)[0]
    is_kept = data.use_count > 1 and site.made_by(data, NodeKind.Transpose)
    if is_kept and site.origin.key == NodeKind.Transpose.value:
        return None
    shorter = (_shortened(site, view) for view in _views(site, site.output))
    return next(filter(None, shorter), None)


def _shortened(site: Site, view: _View) -> Value | None:
    start, shape = view.start, site.output.shape
    added = len(shape) - start.rank
    if view.order == tuple(sorted(view.order)) and _is_one_step(start.shape, shape):
        return with_shape(site, start, shape)
    if added == 0:
        return _permuted(site, start, view.order, shape)
    if view.steps == 2:
        return None
    if added > 0:
        moved = _permuted(site, start, view.order, _without_ones(shape, added))
        return with_shape(site, moved, shape)
    squeezed = with_shape(site, start, _without_ones(start.shape, -added))
    return squeezed and _permuted(site, squeezed, view.order, shape)


def _view_for_reshaping(site: Site) -> Value | None:
    """To a Reshape, only the order of the long axes matters."""
    views = _views(site, source(site.root.data))
    if not views or not has_plain_target(site.root):
        return None
    moved = _permuted(site, views[0].start, views[0].order, views[0].start.shape)
    return site.Reshape(moved, site.origin.inputs[1], allowzero=1)


def _is_one_step(start: Shape, end: Shape) -> bool:
    """Whether only adding axes of size 1, or only dropping some, takes one to the other."""
    shorter, longer = sorted((start, end), key=len)
    remaining = iter(longer)
    is_contained = all(any(same(size, other) for other in remaining) for size in shorter)
    return is_contained and differ_by_ones(shorter, longer)


def _one_axis(site: Site) -> Value | None:
    """A Reshape that adds or drops a single axis."""
    before, after = site.root.data.shape, site.output.shape
    if abs(len(before) - len(after)) != 1 or not _is_one_step(before, after):
        return None
    is_flattening = len(after) < len(before) and same(before[:-2], after[:-1]) and len(after) > 1
    if is_flattening or _is_single_head(before, after):
        return None
    return with_shape(site, site.root.data, after)


def _merge_reshapes(site: Site) -> Value | None:
    chain, shape = operands_of(site.origin)[:1], site.output.shape
    while len(chain) < _MAX_CHAIN and (inner := reshaping(site, chain[-1])):
        data = source(inner.node.inputs[0])
        if same(data.dims, shape):
            return data
        if not site.is_beside(inner.node):
            break
        chain.append(data)
    # From the earliest on, any value that one step takes to the result will do.
    for earlier in reversed(chain[1:]):
        if earlier.dims is not None and _is_one_step(earlier.shape, shape):
            return with_shape(site, earlier, shape)
    if chain[1:] and site.origin.key == NodeKind.Reshape.value and has_plain_target(site.root):
        return site.Reshape(chain[-1], site.origin.inputs[1], allowzero=1)
    return None


def _undone_axis(site: Site) -> Value | None:
    added = site.made_by(site.root.data, NodeKind.Unsqueeze)
    return added.data if added and same(added.data.shape, site.output.shape) else None


def _squeezed_target(site: Site) -> Value | None:
    """A Reshape need not make the axes that are dropped at once."""
    data = site.root.data
    reshape = site.root.axes and data.use_count == 1 and site.made_by(data, NodeKind.Reshape)
    if not (reshape and site.is_beside(reshape.node) and has_plain_target(reshape)):
        return None
    dropped = {int(axis) % data.rank for axis in site.root.axes}
    kept = [axis for axis in range(data.rank) if axis not in dropped]
    if not kept or not all(same(data.shape[axis], 1) for axis in dropped):
        return None
    return site.Reshape(reshape.data, site.Gather(reshape.node.inputs[1], kept), allowzero=1)


EARLY_PATTERNS = (
    Pattern("undone_axis", (NodeKind.Squeeze,), _undone_axis),
    Pattern("squeezed_target", (NodeKind.Squeeze,), _squeezed_target),
)
PATTERNS = (
    Pattern("merge_reshapes", RESHAPING, _merge_reshapes),
    Pattern("merge_views", (*RESHAPING, NodeKind.Transpose), _merge_views),
    Pattern("view_for_reshaping", (NodeKind.Reshape,), _view_for_reshaping),
    Pattern("one_axis", (NodeKind.Reshape,), _one_axis),
)
