"""Parts of a tensor along one axis, and joining them: an index, `torch.roll` and `torch.stack`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from onnxforge.core.graph import Value
from onnxforge.core.symbolic import Unknown, at_least, named_alike, same
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite.layouts import with_shape
from onnxforge.rewrite.matching import Pattern, Site, operands_of, source


@dataclass(frozen=True)
class Cut:
    """Some positions along an axis of fixed size."""

    data: Value
    axis: int
    positions: range

    @property
    def size(self) -> int:
        return int(self.data.shape[self.axis])

    def lies_beside(self, other: Cut) -> bool:
        return self.data is other.data and self.axis == other.axis


def cut_of(site: Site, value: Value) -> Cut | None:
    """A value as the result of a Slice along one axis, or as one result of a Split."""
    value = source(value)
    try:
        if cut := site.made_by(value, NodeKind.Slice):
            return _sliced(cut)
        first = value.producer.outputs[0] if value.producer else None
        if split := site.made_by(first, NodeKind.Split):
            axis, parts = (split.axis or 0) % value.rank, split.node.outputs
            start = sum(int(part.shape[axis]) for part in parts[: parts.index(value)])
            return Cut(source(split.input), axis, range(start, start + int(value.shape[axis])))
    except Unknown:
        return None
    return None


def _sliced(cut: Any) -> Cut | None:
    data, result = source(cut.data), cut.node.outputs[0]
    axes = cut.axes or range(len(cut.starts))
    found = []
    for axis, start, end, step in zip(
        axes, cut.starts, cut.ends, cut.steps or [1] * len(axes), strict=True
    ):
        if step < 0:
            return None
        if not same(result.shape[axis], data.shape[axis]):
            positions = range(data.shape[axis])[start:end:step]  # type: ignore[arg-type]
            found.append(Cut(data, int(axis) % data.rank, positions))
    return found[0] if len(found) == 1 else None


def _index(site: Site) -> Value | None:
    """A part of one element whose axis is then dropped is an index."""
    root = site.root
    if root.axes is None or len(root.axes) != 1:
        return None
    axis = int(root.axes[0]) % root.data.rank
    part = cut_of(site, root.data)
    if part and part.axis == axis and len(part.positions) == 1:
        return site.Gather(part.data, np.array(part.positions[0]), axis=axis)
    # Along an axis of unknown size, only the bounds tell.
    cut = site.made_by(root.data, NodeKind.Slice)
    if not cut or [int(a) % root.data.rank for a in cut.axes or ()] != [axis]:
        return None
    start = int(cut.starts[0])
    is_one = start >= 0 and cut.ends[0] == start + 1 and tuple(cut.steps or (1,)) == (1,)
    return site.Gather(cut.data, np.array(start), axis=axis) if is_one else None


def joined_axis(site: Site) -> int:
    """The axis of a Concat at the root."""
    return (1 if site.root.axis is None else site.root.axis) % site.output.rank


def _without_empty_parts(site: Site) -> Value | None:
    axis, parts = joined_axis(site), operands_of(site.origin)
    kept = [part for part in parts if not same(part.shape[axis], 0)]
    if kept and parts[0] not in kept and not any(at_least(x.shape[axis], 1) for x in kept):
        # Where all turn out empty, the first gives the other sizes.
        pairs = [*zip(parts[0].shape, kept[0].shape, strict=True)]
        del pairs[axis]
        if not all(same(a, b) or named_alike(a, b) for a, b in pairs):
            kept.insert(0, parts[0])
    return site.Concat(*kept, axis=axis) if 0 < len(kept) < len(parts) else None


def _roll(site: Site) -> Value | None:
    parts = operands_of(site.origin)
    if len(parts) != 2:
        return None
    back, front = (cut_of(site, part) for part in parts)
    if not (back and front and back.lies_beside(front) and back.axis == joined_axis(site)):
        return None
    size, middle = back.size, len(front.positions)
    if back.positions != range(middle, size) or front.positions != range(middle):
        return None
    shift = -middle if 2 * middle <= size else size - middle
    inner = site.made_by(back.data, NodeKind.Roll)
    if inner and site.is_beside(inner.node) and back.axis not in inner.axes:
        return site.Roll(inner.X, shifts=[*inner.shifts, shift], axes=[*inner.axes, back.axis])
    return site.Roll(back.data, shifts=[shift], axes=[back.axis])


def _stack(site: Site) -> Value | None:
    axis, parts = joined_axis(site), operands_of(site.origin)
    if not all(site.made_by(part, NodeKind.Unsqueeze) for part in parts):
        return None
    shape = parts[0].shape
    if not (same(shape[axis], 1) and all(same(part.shape, shape) for part in parts)):
        return None
    if any(source(part.producer.inputs[0]).is_stored for part in parts):  # type: ignore[union-attr,arg-type]
        return None
    items = [with_shape(site, part, (*shape[:axis], *shape[axis + 1 :])) for part in parts]
    return site.Stack(*items, axis=-1 if axis == len(shape) - 1 else axis)


PATTERNS = (
    Pattern("index", (NodeKind.Squeeze,), _index),
    Pattern("without_empty_parts", (NodeKind.Concat,), _without_empty_parts),
    Pattern("roll", (NodeKind.Concat,), _roll),
    Pattern("stack", (NodeKind.Concat,), _stack),
)
