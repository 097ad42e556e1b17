"""One step for several, and torch's own words for what ONNX spells in two."""

from __future__ import annotations

from typing import Any

from onnxforge.core.graph import Value
from onnxforge.core.symbolic import same
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite.broadcasting import BINARY, broadcasts
from onnxforge.rewrite.matching import Pattern, Site, operands_of


def _merge_slices(site: Site) -> Value | None:
    """`x[:, a][:, :, b]` is `x[:, a, b]`."""
    outer = site.root
    inner = site.made_by(outer.data, NodeKind.Slice)
    if not inner or not site.is_beside(inner.node):
        return None
    both = (inner, outer)
    axes = [int(axis) % outer.data.rank for cut in both for axis in _axes(cut)]
    steps = [int(step) for cut in both for step in cut.steps or [1] * len(cut.starts)]
    if len(set(axes)) < len(axes) or min(steps, default=0) < 1:
        return None
    starts = site.Concat(*(_bounds(cut, "starts", 1) for cut in both), axis=0)
    ends = site.Concat(*(_bounds(cut, "ends", 2) for cut in both), axis=0)
    return site.Slice(inner.data, starts, ends, axes, steps)


def _axes(cut: Any) -> Any:
    return cut.axes or range(len(cut.starts))


def _bounds(cut: Any, name: str, position: int) -> Any:
    """The starts or ends of a Slice as an operand. Bounds from the data raise `Unknown`."""
    numbers = tuple(getattr(cut, name))
    return numbers if all(isinstance(n, int) for n in numbers) else cut.node.inputs[position]


def _needless_axes(site: Site) -> Value | None:
    """Broadcasting adds leading axes by itself."""
    if not broadcasts(site.origin):
        return None
    operands = operands_of(site.origin)
    for index, operand in enumerate(operands):
        inner = site.made_by(operand, NodeKind.Unsqueeze)
        others = [*operands[:index], *operands[index + 1 :]]
        if not inner or inner.data.is_stored or all(x.rank < operand.rank for x in others):
            continue
        added = operand.rank - inner.data.rank
        if same(operand.shape, (*[1] * added, *inner.data.shape)):
            return site.again(site.origin, [*others[:index], inner.data, *others[index:]])
    return None


def _not_equal(site: Site) -> Value | None:
    equal = site.made_by(site.root.X, NodeKind.Equal)
    return site.NotEqual(equal.A, equal.B) if equal and site.root.X.use_count == 1 else None


def _negated_twice(site: Site) -> Value | None:
    inner = site.made_by(site.root.X, NodeKind.Not)
    return inner and inner.X


def _sum_with_negative(site: Site) -> Value | None:
    """A script writes `1 - x` as `-x + 1`."""
    if not broadcasts(site.origin):
        return None
    for term, other in site.operands(site.output, NodeKind.Add):
        if term.use_count == 1 and (negative := site.made_by(term, NodeKind.Neg)):
            return site.Sub(other, negative.X)
    return None


def _rsqrt(site: Site) -> Value | None:
    root = site.made_by(site.root.X, NodeKind.Sqrt)
    return site.Rsqrt(root.X) if root and site.root.X.use_count == 1 else None


PATTERNS = (
    Pattern("merge_slices", (NodeKind.Slice,), _merge_slices),
    Pattern("needless_axes", (*BINARY, NodeKind.Where, NodeKind.Rotary), _needless_axes),
    Pattern("not_equal", (NodeKind.Not,), _not_equal),
    Pattern("negated_twice", (NodeKind.Not,), _negated_twice),
    Pattern("sum_with_negative", (NodeKind.Add,), _sum_with_negative),
    Pattern("rsqrt", (NodeKind.Reciprocal,), _rsqrt),
)
