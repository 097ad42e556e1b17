"""Moving a transpose, a reshape or a concatenation from before a chain to behind it.

The chain then reads what that would have copied, and joins the chain that came before. So
`x * cos + cat([-second, first]) * sin` becomes a concatenation of two chains.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from ..graph.calls import Call, Graph, Slot, reshaped
from ..graph.layouts import Shape, View
from ..graph.views import views_of
from ..sizes import Dim, all_equal, equal, hint
from .chains import chain_members, operands_of
from .matching import C_TYPES, MAX_RANK

MAX_ROUNDS = 4
"""Each moves one call past each chain."""
MAX_PIECES = 8
_PERMUTING = {"movedim", "mT", "numpy_T", "permute", "swapaxes", "t", "transpose"}
aten = torch.ops.aten


@dataclass(frozen=True)
class Join:
    """A `cat`, or a `stack`, whose pieces lack the axis."""

    axis: int
    stacks: bool

    def joined(self, pieces: list[Tensor]) -> Tensor:
        return (torch.stack if self.stacks else torch.cat)(pieces, self.axis)

    def pieces_of(self, whole: Tensor, shapes: Sequence[Shape]) -> Sequence[Tensor]:
        if self.stacks:
            return whole.unbind(self.axis)
        return whole.split_with_sizes([shape[self.axis] for shape in shapes], self.axis)


def join_of(call: Call) -> Join | None:
    """None unless it joins a few plain pieces of one type."""
    if call.name not in ("cat", "stack") or call.is_guessed or len(call.inputs) > MAX_PIECES:
        return None
    (result,), stacks = call.outputs, call.name == "stack"
    kind = result.dtype, result.device, len(result.shape) - stacks
    if result.dtype not in C_TYPES or not 0 < kind[2] <= MAX_RANK:
        return None
    if not all((x.dtype, x.device, len(x.shape)) == kind and x.numel for x in call.inputs):
        return None
    return Join(call["dim"] % len(result.shape), stacks)


def permutation_of(call: Call) -> list[int] | None:
    """For each axis of its result, the axis of its operand. None if it does something else."""
    if call.name not in _PERMUTING or call.is_guessed:
        return None
    x = call.inputs[0]
    views = views_of(call, View(x.shape, tuple(range(len(x.shape))), x.dtype))
    return list(views[0].strides) if views else None


def merged_runs(fine: Shape, coarse: Shape) -> list[range] | None:
    """For each axis of `coarse`, the axes of `fine` that it merges. None if it splits one."""
    runs, start = [], 0
    for size in coarse:
        end = start
        while end < len(fine) and hint(math.prod(fine[start:end])) < hint(size):
            end += 1
        if not equal(math.prod(fine[start:end]), size):
            return None
        runs.append(range(start, end))
        start = end
    if runs:  # What is left has size 1.
        runs[-1] = range(runs[-1].start, len(fine))
    return runs


def drop_empty_pieces(graph: Graph) -> None:
    """Such as the features that a rotary embedding leaves alone, where it turns them all."""
    for call in graph.calls:
        if call.name == "cat" and len({x.dtype for x in call.inputs}) == 1:
            pieces = [x for x in call.inputs if not equal(x.numel, 0)]
            call.arguments["tensors"] = pieces or call.inputs


def sink_views(graph: Graph) -> None:
    for _ in range(MAX_ROUNDS):
        neighbours = _Neighbours(graph)
        replacements: dict[Call, list[Call]] = {}
        for last, formulas in chain_members(graph).items():
            if calls := neighbours.sunk(formulas):
                replacements |= {formula: [] for formula in formulas} | {last: calls}
        if not replacements:
            return
        graph.calls = [new for call in graph.calls for new in replacements.get(call, [call])]
        graph.prune()


class _Neighbours:
    def __init__(self, graph: Graph) -> None:
        self.readers = graph.readers()
        self.producers = {slot: call for call in graph.calls for slot in call.outputs}

    def sunk(self, formulas: list[Call]) -> list[Call] | None:
        """The calls that replace a chain, if something before it is worth moving."""
        (result,) = formulas[-1].outputs
        if hint(result.numel) < 2 or any(call.function.names_an_axis for call in formulas):
            return None
        for x in operands_of(formulas):
            maker = self.producers.get(x)
            if maker is None or len(x.shape) != len(result.shape):
                continue
            if not all(reader in formulas for reader in self.readers[x]):
                continue
            rewrite = _Rewrite(formulas, maker)
            if maker.name == "reshape":
                if self._follows_a_loop(maker) or self._may_copy(maker):
                    rewrite.past_reshape()
            elif all_equal(x.shape, result.shape):
                if join := join_of(maker):
                    rewrite.past_join(join)
                elif (axes := permutation_of(maker)) and self._follows_a_loop(maker):
                    rewrite.past_permutation(axes)
            if rewrite.calls:
                return rewrite.calls
        return None

    def _follows_a_loop(self, view: Call) -> bool:
        """Whether only views lie between it and a formula or a join that nothing else reads."""
        maker = self.producers.get(view.inputs[0])
        if maker is None or self.readers[view.inputs[0]] != [view]:
            return False
        if maker.name == "reshape" or maker.name in _PERMUTING:
            return self._follows_a_loop(maker)
        return maker.name in ("formula", "cat", "stack")

    def _may_copy(self, reshape: Call) -> bool:
        maker = self.producers.get(reshape["self"])
        counts = [sum(hint(n) > 1 for n in x.shape) for x in (*reshape.inputs, *reshape.outputs)]
        return maker is not None and maker.name in (*_PERMUTING, "expand") and counts[0] > counts[1]


class _Rewrite:
    """One chain, made again for the operands of `maker`, whose result it has read."""

    def __init__(self, formulas: list[Call], maker: Call) -> None:
        self.formulas, self.maker = formulas, maker
        self.result = formulas[-1].outputs[0]
        self.calls: list[Call] = []

    def past_permutation(self, axes: list[int]) -> None:
        back = [axes.index(axis) for axis in range(len(axes))]

        def permuted(x: Slot) -> Slot:
            shape = tuple(x.shape[axis] for axis in back)
            return self._view("permute", aten.permute.default, x, shape, dims=back)

        (source,) = self.maker.inputs
        y = self._chain(source, source.shape, permuted)
        self._finish("permute", aten.permute.default, self=y, dims=axes)

    def past_reshape(self) -> None:
        """The other operands have their axes split, which never copies."""
        (source,), (merged,) = self.maker.inputs, self.maker.outputs
        if not (runs := merged_runs(source.shape, merged.shape)):
            return
        parts = [
            (size,) if equal(own, 1) else source.shape[run.start : run.stop]
            for run, own, size in zip(runs, merged.shape, self.result.shape, strict=True)
        ]
        shape = tuple(size for part in parts for size in part)
        if len(shape) > MAX_RANK:
            return

        def split(x: Slot, like: Slot | None = None) -> Slot:
            sizes: list[Dim] = []
            for size, part in zip((like or x).shape, parts, strict=True):
                sizes += [1] * len(part) if equal(size, 1) else part
            return self._reshaped(x, tuple(sizes))

        y = self._chain(split(source, merged), shape, split)
        self._finish("reshape", reshaped, self=y, shape=self.result.shape)

    def past_join(self, join: Join) -> None:
        axis, start, pieces = join.axis, 0, []
        for piece in self.maker.inputs:
            size = 1 if join.stacks else piece.shape[axis]
            pieces.append(self._chain(piece, piece.shape, self._cutter(join, start, size)))
            start += size
        self._finish(self.maker.name, self.maker.function, tensors=pieces, dim=axis)

    def _cutter(self, join: Join, start: Dim, size: Dim) -> Callable[[Slot], Slot]:
        def cut(x: Slot) -> Slot:
            before, after = x.shape[: join.axis], x.shape[join.axis + 1 :]
            if not equal(x.shape[join.axis], 1):
                where = {"dim": join.axis, "start": start, "length": size}
                x = self._view("narrow", aten.narrow.default, x, (*before, size, *after), **where)
            return self._reshaped(x, (*before, *after)) if join.stacks else x

        return cut

    def _chain(self, source: Slot, shape: Shape, viewed: Callable[[Slot], Slot]) -> Slot:
        """`source` takes the place of the maker's result, and the others are `viewed`."""
        slots = {self.maker.outputs[0]: source}
        for x in operands_of(self.formulas):
            if x not in slots:
                ones = (1,) * (len(self.result.shape) - len(x.shape))
                slots[x] = x if equal(x.numel, 1) else viewed(self._reshaped(x, ones + x.shape))
        for call in self.formulas:
            (old,) = call.outputs
            slots[old] = Slot(shape, old.dtype, old.device)
            arguments = {"operands": [slots[x] for x in call.inputs]}
            self.calls.append(replace(call, arguments=arguments, outputs=[slots[old]]))
        return slots[self.result]

    def _reshaped(self, x: Slot, shape: Shape) -> Slot:
        if all_equal(x.shape, shape):
            return x
        return self._view("reshape", reshaped, x, shape, shape=shape)

    def _view(self, name: str, function: object, x: Slot, sizes: Shape, /, **rest: object) -> Slot:
        y = Slot(sizes, x.dtype, x.device)
        self.calls.append(Call(name, function, {"self": x, **rest}, [y]))
        return y

    def _finish(self, name: str, function: object, /, **arguments: object) -> None:
        self.calls.append(Call(name, function, arguments, [self.result]))
