"""Subscripts and assignments, from the tensors of coordinates that exporters build for them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from onnxforge.core.graph import Value
from onnxforge.core.symbolic import Dim, Shape, at_least, named_alike, same
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite.broadcasting import as_scalar, unexpanded
from onnxforge.rewrite.layouts import long_axes, reshaping, with_shape
from onnxforge.rewrite.matching import Pattern, Site, operands_of, source
from onnxforge.rewrite.ramps import Ramp, Slope, as_operand, ramp_of


@dataclass(frozen=True)
class _Span:
    """Neighbouring positions along one axis."""

    start: int
    count: Dim

    def is_all_of(self, size: Dim) -> bool:
        return self.start == 0 and same(self.count, size)


def _coordinates(site: Site, indices: Value) -> list[Value] | None:
    """The tensors that were joined along the last axis, each without that axis."""
    if stack := site.made_by(indices, NodeKind.Stack):
        return operands_of(stack.node) if stack.axis == -1 else None
    join = site.made_by(indices, NodeKind.Concat)
    is_joined = join and join.axis in (-1, indices.rank - 1)
    parts = operands_of(join.node) if is_joined else [indices]
    if not all(same(part.shape, (*indices.shape[:-1], 1)) for part in parts):
        return None
    if not (is_joined or site.made_by(indices, NodeKind.Unsqueeze)):
        return None
    found = [with_shape(site, part, indices.shape[:-1]) for part in parts]
    return [each for each in found if each]


def _spans(ramps: Sequence[Ramp | None], grid: Shape) -> list[_Span] | None:
    """The block that coordinates of this shape run through, once and in order."""
    spans, axes = [], []
    for ramp in ramps:
        if ramp is None or len(ramp.slopes) > 1 or not isinstance(ramp.offset, int):
            return None
        slope = next(iter(ramp.slopes.values()), Slope(1, 1))
        if not same(slope.step, 1):
            return None
        axes += [axis + len(grid) for axis in ramp.slopes]
        spans.append(_Span(ramp.offset, slope.count))
    return spans if axes == long_axes(grid) else None


def _lies_within(span: _Span, size: Dim) -> bool:
    """A slice would hide an index that is out of range. Sizes of one name are taken to fit."""
    fits = at_least(size - span.count, span.start) or (
        named_alike(span.count, size) and span.start == 0
    )
    return span.start >= 0 and fits


def _block(site: Site, data: Value, spans: Sequence[_Span], indices: Value) -> Value | None:
    """The root's result, which is a block of `data`, as a slice."""
    # A table stays an embedding.
    if source(data).is_stored or not all(map(_lies_within, spans, data.shape)):
        return None
    cuts = {axis: span for axis, span in enumerate(spans) if not span.is_all_of(data.shape[axis])}
    block = data
    if cuts:
        ends = [as_operand(site, s.count, Ramp(0), indices) for s in cuts.values()]
        starts = [span.start for span in cuts.values()]
        block = site.Slice(data, starts, site.Add(site.Concat(*ends, axis=0), starts), list(cuts))
        if block.producer in site.nodes:
            block.dims = (*(span.count for span in spans), *data.shape[len(spans) :])
    return with_shape(site, block, site.output.shape)


def _subscript(site: Site) -> Value | None:
    gather = site.root
    coordinates = not gather.batch_dims and _coordinates(site, gather.indices)
    if not coordinates:
        return None
    grid = gather.indices.shape[:-1]
    spans = _spans([ramp_of(site, each) for each in coordinates], grid)
    if spans and (block := _block(site, gather.data, spans, gather.indices)):
        return block
    if len(coordinates) == 1:
        return site.Gather(gather.data, *coordinates)
    result = site.Index(gather.data, *(unexpanded(site, each)[0] for each in coordinates))
    if result.dims is not None and same(result.dims, site.output.shape):
        return result
    return site.Index(gather.data, *coordinates)


def _flat_subscript(site: Site) -> Value | None:
    """torch's old exporter writes `x[i, j]` as `x.flatten(0, 1)[i * columns + j]`."""
    gather = site.root
    flatten = gather.axis == 0 and site.made_by(gather.data, NodeKind.Flatten)
    if not flatten or flatten.axis != 2:
        return None
    data, ramp = flatten.input, ramp_of(site, gather.indices)
    if not (ramp and len(ramp.slopes) == 2 and same(ramp.offset, 0)):
        return None
    (outer, rows), (inner, columns) = sorted(ramp.slopes.items(), key=lambda item: item[0])
    if not (same(rows.step, data.shape[1]) and at_least(data.shape[1] - columns.count, 0)):
        return None
    ramps = [Ramp(0, {outer: Slope(1, rows.count)}), Ramp(0, {inner: columns})]
    spans = _spans(ramps, gather.indices.shape)
    return _block(site, data, spans, gather.indices) if spans else None


def _one_from_each_row(site: Site) -> Value | None:
    """`x[arange(batch), ids.argmax(-1)]`, flattened in the same way."""
    gather = site.root
    flatten = gather.axis == 0 and site.made_by(gather.data, NodeKind.Flatten)
    if not flatten or flatten.axis != 2 or flatten.input.rank < 3:
        return None
    data = flatten.input
    for columns, starts in site.operands(gather.indices, NodeKind.Add):
        search = site.made_by(columns, NodeKind.ArgMax)
        if not search or not same(search.data.shape[search.axis], data.shape[1]):
            continue
        for rows, width in site.operands(starts, NodeKind.Mul):
            ramp = ramp_of(site, rows)
            is_width = width.numbers is not None and same(width.numbers.tolist(), [data.shape[1]])
            if is_width and ramp and _spans([ramp], rows.shape) and same(ramp.offset, 0):
                return site.Index(data, rows, columns) if rows.rank == 1 else None
    return None


def _every_element(site: Site) -> Value | None:
    """torch's exporter writes `as_strided` as a Gather, even where no element moves."""
    gather = site.root
    flatten = gather.data.rank == 1 and reshaping(site, gather.data)
    ramp = flatten and ramp_of(site, gather.indices)
    if not (ramp and same(ramp.offset, 0)):
        return None
    stride: Dim = 1
    for axis in reversed(long_axes(site.output.shape)):
        slope = ramp.slopes.get(axis - site.output.rank)
        if not (slope and same(slope.step, stride)):
            return None
        stride = stride * slope.count
    return with_shape(site, flatten.node.inputs[0], site.output.shape)


def _mask_of(site: Site, indices: Value, data: Value) -> Value | None:
    """The mask over the first axes of `data` whose true places these coordinates are."""
    swap = site.made_by(indices, NodeKind.Transpose)
    places = swap and swap.perm in (None, (1, 0)) and site.made_by(swap.data, NodeKind.NonZero)
    if not places or places.X.dtype != "bool" or not places.X.rank:
        return None
    return source(places.X) if same(places.X.shape, data.shape[: places.X.rank]) else None


def _masked_select(site: Site) -> Value | None:
    gather = site.root
    mask = None if gather.batch_dims else _mask_of(site, gather.indices, gather.data)
    return mask and site.MaskedSelect(gather.data, mask)


def _masked_scatter(site: Site) -> Value | None:
    scatter = site.root
    mask = _mask_of(site, scatter.indices, scatter.data)
    if not mask or scatter.reduction != "none" or mask.rank != scatter.data.rank:
        return None
    # It takes as many of the updates as it needs by itself.
    updates, prefix = scatter.updates, site.made_by(scatter.updates, NodeKind.Slice)
    if prefix and same(tuple(prefix.starts), (0,)) and same(tuple(prefix.steps or (1,)), (1,)):
        updates = prefix.data
    return site.MaskedScatter(scatter.data, mask, updates)


def _slice_scatter(site: Site) -> Value | None:
    """`x[..., start:end] = updates`."""
    scatter = site.root
    coordinates = scatter.reduction == "none" and _coordinates(site, scatter.indices)
    if not coordinates:
        return None
    data = scatter.data
    spans = _spans([ramp_of(site, each) for each in coordinates], scatter.indices.shape[:-1])
    cuts = [(a, span) for a, span in enumerate(spans or ()) if not span.is_all_of(data.shape[a])]
    if spans and not cuts:
        return with_shape(site, scatter.updates, data.shape)
    if len(cuts) != 1:
        return None
    ((axis, span),) = cuts
    if not (isinstance(span.count, int) and _lies_within(span, data.shape[axis])):
        return None
    shape = (*data.shape[:axis], span.count, *data.shape[axis + 1 :])
    if not (updates := _updates(site, scatter.updates, shape)):
        return None
    axis = -1 if axis == data.rank - 1 else axis
    return site.SliceScatter(
        data, updates, axis=axis, start=span.start, end=span.start + span.count
    )


def _updates(site: Site, updates: Value, shape: Shape) -> Value | None:
    """As one number, if they are all the same, and otherwise in the shape of their place."""
    scalar = as_scalar(unexpanded(site, updates)[0])
    if scalar.is_literal and scalar.fixed_size == 1:
        return Value.stored(scalar.array.reshape(()))
    return with_shape(site, updates, shape)


def _overwritten(site: Site) -> Value | None:
    """An assignment to the very slice that the one before it wrote."""
    second = site.root
    first = site.made_by(second.X, NodeKind.SliceScatter)
    if not first or (first.axis, first.start, first.end) != (second.axis, second.start, second.end):
        return None
    return site.again(site.origin, [first.X, second.updates])


PATTERNS = (
    Pattern("masked_select", (NodeKind.GatherND,), _masked_select),
    Pattern("subscript", (NodeKind.GatherND,), _subscript),
    Pattern("flat_subscript", (NodeKind.Gather,), _flat_subscript),
    Pattern("one_from_each_row", (NodeKind.Gather,), _one_from_each_row),
    Pattern("every_element", (NodeKind.Gather,), _every_element),
    Pattern("masked_scatter", (NodeKind.ScatterND,), _masked_scatter),
    Pattern("slice_scatter", (NodeKind.ScatterND,), _slice_scatter),
    Pattern("overwritten", (NodeKind.SliceScatter,), _overwritten),
)
