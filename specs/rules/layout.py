"""Reshaping, slicing and indexing."""

from collections.abc import Mapping, Sequence
from typing import Any

from onnxforge.core.graph import Value
from onnxforge.core.symbolic import (
    Dim,
    Shape,
    Symbolic,
    Unknown,
    at_least,
    broadcast_size,
    counted_size,
    derive,
    is_zero_with,
    named_alike,
    same,
    size_or,
)

from .arithmetic import sizes_of
from .shapes import (
    broadcast_shapes,
    has_rank,
    is_constant,
    is_known,
    normalized_axes,
    normalized_axis,
    product,
    unknown_sizes,
)

_ENDLESS = 2**62
"""No size reaches this, so a bound beyond it means the end."""
_INT_MAX = 2**31 - 1
"""The standard recommends this bound for the end of an axis of unknown size."""
_MAX_ELEMENTS = 2**40
"""No tensor has more."""


def _is_literal_size(x: Value, axis: int, target: Sequence[Dim], allowzero: int) -> bool:
    """Whether a size in a Reshape's target cannot be a 0 that stands for the input's size."""
    size = target[axis]
    if allowzero or at_least(size, 1) or (isinstance(size, int) and size):
        return True
    if not has_rank(x) or axis >= x.rank:
        return has_rank(x)
    # Where the input's own size is 0 too, or is named like it, a copy changes nothing.
    own = x.shape[axis]
    if not isinstance(size, Symbolic):
        return False
    if is_zero_with(own, size) or named_alike(size, own):
        return True
    # Where the input would be empty, a copy that leaves room for some elements is an error.
    has_room = all(at_least(other, 1) or same(other, size) for other in target)
    copies = [x.shape[at] for at, other in enumerate(target[: x.rank]) if same(other, size)]
    is_copied_throughout = len(copies) == sum(same(other, size) for other in target)
    is_emptied = any(is_zero_with(each, size) for each in x.shape)
    return is_emptied and has_room and is_copied_throughout and all(at_least(n, 1) for n in copies)


def reshaped_shape(x: Value, target: Sequence[Dim], allowzero: int) -> Sequence[Dim | None]:
    if not is_known(target):
        return unknown_sizes(len(target))
    sizes: list[Any] = []
    for axis, size in enumerate(target):
        if not (at_least(size, 0) or (has_rank(x) and any(same(size, own) for own in x.shape))):
            sizes.append(None)
        elif _is_literal_size(x, axis, target, allowzero):
            sizes.append(size)
        elif has_rank(x):
            copied = x.shape[axis]
            sizes.append(size_or(size, copied) if isinstance(size, Symbolic) else copied)
        else:
            sizes.append(None)
    open_axes = [axis for axis, size in enumerate(sizes) if size is None]
    if not has_rank(x):
        return sizes
    total, rest = _products_without_common_sizes(x.shape, [n for n in sizes if n is not None])
    if len(open_axes) == 1 and same(target[open_axes[0]], -1) and not same(rest, 0):
        sizes[open_axes[0]] = total // rest
    if is_constant(x.shape, sizes) and None not in sizes and product(sizes) != product(x.shape):
        raise ValueError(f"the shape {list(x.shape)} cannot become {list(target)}")
    return sizes


def _products_without_common_sizes(first: Shape, second: Sequence[Dim]) -> tuple[Dim, Dim]:
    """A size that is a sum, such as that after a convolution, would not cancel in a product."""
    own, others = [], list(second)
    for size in first:
        twins = [at for at, other in enumerate(others) if same(size, other)]
        if twins and not same(size, 0):
            del others[twins[0]]
        else:
            own.append(size)
    return product(own), product(others)


def reshape_target(x: Value, target: Sequence[Dim], allowzero: int) -> tuple[Dim, ...]:
    """The sizes for torch's `reshape`, which gives 0 no special meaning."""
    inferred = reshaped_shape(x, target, allowzero)
    sizes = []
    for axis, size in enumerate(target):
        if not _is_literal_size(x, axis, target, allowzero):
            if not same(size, 0):
                raise Unknown
            size = sizes_of(x)[axis]
        # Beside a size that may be 0, torch could not work out a -1.
        elif same(size, -1) and isinstance(inferred[axis], int) and not is_constant(*inferred):
            size = inferred[axis] or 0
        sizes.append(size)
    return tuple(sizes)


def may_have_channels_last(x: Value) -> bool:
    """Whether a transpose gives its layout, which most layers pass on and GroupNorm does not."""
    pending, seen = [x], set()
    while pending:
        node = pending.pop().producer
        if node is None or node in seen or node.key == ("", "GroupNormalization"):
            continue
        if node.key == ("", "Transpose"):
            return True
        seen.add(node)
        operands = (each for each in node.inputs if each and has_rank(each))
        pending += [each for each in operands if has_rank(x) and each.rank == x.rank]
    return False


def flattened_from(x: Value, y: Value) -> int | None:
    """The axis from which on `y` is `x` flattened, if at least one axis before it is kept."""
    start = y.rank - 1
    keeps_first = 0 < start < x.rank - 1 and same(x.shape[:start], y.shape[:start])
    return start if keeps_first and same(product(x.shape[start:]), y.shape[start]) else None


def unsqueezed_shape(shape: Shape, axes: Sequence[int]) -> Sequence[Dim | None]:
    rank = len(shape) + len(axes)
    if not is_known(axes):
        return unknown_sizes(rank)
    new = normalized_axes(axes, rank)
    if len(set(new)) < len(new):
        raise ValueError(f"the axes {list(axes)} repeat")
    old = iter(shape)
    return [1 if axis in new else next(old) for axis in range(rank)]


def new_axes_index(x: Value, axes: Sequence[int]) -> tuple[slice | None, ...]:
    """The index that adds axes, such as `[:, None, None]`."""
    new = normalized_axes(axes, x.rank + len(axes))
    return tuple(None if axis in new else slice(None) for axis in range(max(new) + 1))


def expanded_shape(shape: Shape, target: Sequence[Dim]) -> Sequence[Dim | None]:
    if is_known(target):
        return broadcast_shapes(shape, target)
    padded = (1,) * (len(target) - len(shape)) + shape
    return [size if isinstance(size, int) and size != 1 else None for size in padded]


def expand_target(x: Value, target: Sequence[Dim]) -> tuple[Dim, ...]:
    """The sizes for torch's `expand`, which broadcasts in one direction only."""
    rank = max(x.rank, len(target))
    own = (None,) * (rank - x.rank) + x.shape
    sizes: list[Dim] = []
    for have, want in zip(own, (1,) * (rank - len(target)) + tuple(target), strict=True):
        if have is not None and (same(have, want) or same(want, 1)):
            sizes.append(-1)
        elif have is None or at_least(want, 2) or same(broadcast_size(have, want), want):
            sizes.append(want)
        elif at_least(have, 2) or same(broadcast_size(have, want), have):
            sizes.append(-1)
        else:
            raise Unknown
    return tuple(sizes)


def slices_by_axis(
    starts: Sequence[Dim],
    ends: Sequence[Dim],
    axes: Sequence[int] | None,
    steps: Sequence[int] | None,
) -> dict[int, slice]:
    """Python's slices, which mean the same if the step is positive. Whole axes are left out."""
    cuts = {}
    columns = (axes or range(len(starts)), starts, ends, steps or (1,) * len(starts))
    for axis, start, end, step in zip(*columns, strict=True):
        if int(step) == 0:
            raise ValueError("a step is 0")
        if step > 0:
            first = None if same(start, 0) or at_least(-start, _ENDLESS) else start
            last = None if at_least(end, _ENDLESS) else end
            bounds = (
                max(min(x, _ENDLESS), -_ENDLESS) if isinstance(x, int) else x for x in (first, last)
            )
            start, end = bounds  # type: ignore[assignment]
        if start is not None or end is not None or step != 1:
            cuts[int(axis)] = slice(start, end, None if step == 1 else step)
    return cuts


def needed_cuts(shape: Shape | None, cuts: Mapping[int, slice]) -> dict[int, slice]:
    """The cuts without the bounds that lie at an end of their axis or beyond it."""
    needed = {}
    for axis, cut in cuts.items():
        if (cut.step or 1) > 0 and cut.stop is not None and _reaches_end(shape, axis, cut.stop):
            cut = slice(cut.start, None, cut.step)
        if not all(bound is None for bound in (cut.start, cut.stop, cut.step)):
            needed[axis] = cut
    return needed


def _reaches_end(shape: Shape | None, axis: int, stop: Dim) -> bool:
    if same(stop, _INT_MAX) or shape is None:
        return same(stop, _INT_MAX)
    size = shape[normalized_axis(axis, len(shape))]
    if isinstance(stop, int) and isinstance(size, Symbolic):
        return stop * product(n for n in shape if isinstance(n, int)) >= _MAX_ELEMENTS
    return at_least(stop - size, 0)


def reverses(cut: slice) -> bool:
    """Whether a cut takes a whole axis backward."""
    from_last = cut.start is not None and (same(cut.start, -1) or at_least(cut.start, _ENDLESS))
    return cut.step == -1 and from_last and at_least(-cut.stop, _INT_MAX)


def sliced_shape(
    shape: Shape, starts: Any, ends: Any, axes: Any, steps: Any
) -> Sequence[Dim | None]:
    if not is_constant(axes):
        return unknown_sizes(len(shape))
    sizes: list[Dim | None] = list(shape)
    if not (is_known(starts, ends) and is_constant(steps)):
        for axis in axes or range(len(starts)):
            sizes[axis] = None
        return sizes
    for axis, cut in needed_cuts(shape, slices_by_axis(starts, ends, axes, steps)).items():
        sizes[axis] = _cut_size(shape[normalized_axis(axis, len(shape))], cut)
    return sizes


def _cut_size(size: Dim, cut: slice) -> Dim:
    if isinstance(size, int) and is_constant(cut.start, cut.stop):
        # Going backward, ONNX moves a start that lies before the first element onto it.
        start = max(cut.start, -size) if (cut.step or 1) < 0 else cut.start
        return len(range(size)[start : cut.stop : cut.step])
    if reverses(cut):
        return size
    if cut.step is None:
        first = 0 if cut.start is None else _position(cut.start, size)
        last = size if cut.stop is None else _position(cut.stop, size)
        if first is not None and last is not None and at_least(last - first, 0):
            return last - first
        is_counted = isinstance(cut.stop, Symbolic) and at_least(cut.stop, 0)
        if cut.start is None and is_counted and at_least(size, 2):
            return counted_size(cut.stop, size)
    return derive("size of a slice", size, cut.start, cut.stop, cut.step, minimum=0)


def not_below_zero(count: Dim) -> Dim:
    if isinstance(count, int):
        return max(count, 0)
    return count if at_least(count, 0) else counted_size(count)


def _position(bound: Dim, size: Dim) -> Dim | None:
    """A bound as counted from the start, if it provably lies within the axis."""
    if at_least(bound, 0):
        return bound if at_least(size - bound, 0) else None
    return size + bound if at_least(-bound, 1) and at_least(size + bound, 0) else None


def index_of(x: Value, items: Mapping[int, Any]) -> tuple[Value | Any, ...]:
    """The index that applies each item to its axis, such as `[:, 0]` or `[..., :2]`."""
    if has_rank(x):
        items = {normalized_axis(axis, x.rank): item for axis, item in items.items()}
        if len(items) == 1 and min(items) == x.rank - 1 > 1:
            items = {-1: items[x.rank - 1]}
    if all(axis >= 0 for axis in items):
        return tuple(
            items.get(axis, slice(None)) for axis in range(max(items, default=-1) + 1)
        ) or (...,)
    if any(axis >= 0 for axis in items):
        raise Unknown
    return (..., *(items.get(axis, slice(None)) for axis in range(min(items), 0)))
