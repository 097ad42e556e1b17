"""What each statement says about the axes of its tensors.

Where the exact relation is not known, axes of one size are taken for equal and the others keep
their sizes. That may cost an argument, and gives none that would break the model.
"""

from __future__ import annotations

import ast
import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from onnxforge.core.graph import Value
from onnxforge.core.symbolic import Symbolic
from onnxforge.lower.expressions import (
    Attribute,
    Call,
    Expression,
    Literal,
    Name,
    Operation,
    find,
    walk,
)
from onnxforge.lower.kernels import KernelLibrary
from onnxforge.lower.program import (
    Assign,
    Layer,
    Measure,
    Program,
    Return,
    Statement,
    Stored,
    Variable,
    all_statements,
)
from onnxforge.structure.fixed_data import follows_its_sizes
from onnxforge.structure.sizes.axes import Axis, Combining, Constraints, Equation, Shape, fixed
from onnxforge.structure.sizes.literals import Written, written_sizes

_RESHAPING = {"reshape", "view", "flatten", "unflatten", "squeeze", "unsqueeze"}
_MOVING_AXES = {"transpose", "permute", "movedim", "mT", "T", "einsum", "matmul", "bmm", "linear"}
_ATTENTION = ("query", "key", "value")
"""The first parameters of any function that attends."""


@dataclass
class Survey(Constraints):
    written: dict[Statement | Layer, list[Written]] = field(default_factory=dict)
    attending: list[tuple[Axis, Axis, Axis]] = field(default_factory=list)
    """For each attention, the heads of the query and of the key, and the size of a head."""


def survey(program: Program, kernels: KernelLibrary) -> Survey:
    found = Survey()
    for variable in program.inputs:
        found.pinned += fixed(found.shape_of(variable.value)) if variable.value else []
    for statement in all_statements(program.body):
        _note_features(statement, found, kernels)
    for statement in all_statements(program.body):
        if not isinstance(statement, Measure | Return):
            _Reading(statement, found, kernels).constrain()
    return found


def _note_features(statement: Statement, found: Survey, kernels: KernelLibrary) -> None:
    """A linear layer tells the size of its operand's last axis, which a -1 may have left open."""
    match statement.value:
        case Call(Layer() as layer, (Variable(value=Value(dims=(*_, Symbolic())) as operand),)):
            for size in written_sizes(layer.constructor, kernels):
                if size.parameter == "in_features":
                    found.shapes[operand] = [*found.shape_of(operand)[:-1], size.axis]


class _Reading:
    def __init__(self, statement: Statement, found: Survey, kernels: KernelLibrary) -> None:
        self.statement = statement
        self.found = found
        self.kernels = kernels
        self.parts = list(walk(statement.value))
        self.words = {_word(part) for part in self.parts}
        calls = (part for part in self.parts if isinstance(part, Call))
        self.attends = any(
            kernels.signature(c.function).positional[:3] == _ATTENTION for c in calls
        )
        self.has_own_kernel = any(name.package == "ops" for name in statement.find(Name))
        self.layers = [part for part in self.parts if isinstance(part, Layer)]
        self.stored = [part.value for part in self.parts if isinstance(part, Stored)]
        self.read = [part for part in self.parts if isinstance(part, Variable) and part.is_tensor]
        self.made = [target for target in statement.targets if target and target.is_tensor]
        self.operands = self.shapes([variable.value for variable in self.read])
        self.results = self.shapes([variable.value for variable in self.made])
        self.tables = self.shapes(self.stored)
        self.axes = fixed(*self.operands, *self.results, *self.tables)

    def shapes(self, values: Sequence[Value | None]) -> list[Shape]:
        return [self.found.shape_of(value) for value in values if value]

    def constrain(self) -> None:
        found = self.found
        written_out = [variable.value for variable in self.read if variable.recipe]
        data = [value for value in self.stored if not _is_resizable(value)]
        found.pinned += fixed(*self.shapes([*written_out, *data]))
        if not self.is_understood():
            state = [value for layer in self.layers for value in layer.state.values()]
            found.pinned += [*self.axes, *fixed(*self.shapes(state))]
            return
        own = found.written[self.statement] = written_sizes(self.statement.value, self.kernels)
        for layer in self.layers:
            if layer not in found.written:
                found.written[layer] = written_sizes(layer.constructor, self.kernels)
        for number, size in enumerate(own):
            self.bind(size, own, number)
        self.pin_what_kernels_are_told()
        self.pin_what_is_listed()
        if self.layers:
            self.through_layer(self.layers[0])
        elif self.is_only(_RESHAPING):
            self.reshaped(self.operands[0], self.results[0])
        elif order := self.permutation():
            self.by_position([[self.operands[0][axis] for axis in order]], self.results)
        elif self.keeps_axes():
            self.by_position(self.operands, self.results)
        else:
            self.by_size()
        if self.attends:
            self.note_heads()

    def is_understood(self) -> bool:
        values = [variable.value for variable in (*self.read, *self.made)]
        has_shapes = all(v and v.type.is_tensor and v.dims is not None for v in values)
        is_plain = isinstance(self.statement, Assign) and all(self.statement.targets)
        is_plain &= not self.statement.uses_the_cache
        return has_shapes and is_plain and len(self.layers) < 2 and "tensor" not in self.words

    def is_only(self, words: set[str]) -> bool:
        """Whether one tensor becomes another through these methods and nothing else."""
        calls = [part.name for part in self.parts if isinstance(part, Call)]
        is_one = len(self.operands) == len(self.results) == 1 and not self.tables
        return is_one and isinstance(self.statement.value, Call) and words.issuperset(calls)

    def bind(self, size: Written, own: Sequence[Written], number: int) -> None:
        """A size in the source is the layer's of that name, or a result's, or else an operand's."""
        wanted = size.axis.size
        for other in (each for layer in self.layers for each in self.found.written[layer]):
            if (other.parameter, other.axis.size) == (size.parameter, wanted):
                self.found.equal.append([size.axis, other.axis])
                return
        candidates = [axis for axis in fixed(*self.results) if axis.size == wanted]
        candidates = candidates or [axis for axis in self.axes if axis.size == wanted]
        if self.has_own_kernel and size.parameter not in ("shape", "expected"):
            # What passes through a kernel is not what it needs to be told.
            passing = {axis.size for axis in fixed(*self.operands)}
            candidates = [] if wanted in passing else candidates
        twins = [index for index, other in enumerate(own) if other.axis.size == wanted]
        if len(twins) == len(candidates):
            candidates = [candidates[twins.index(number)]]
        self.found.equal.append([size.axis, *candidates])
        self.found.pinned += [] if candidates else self.axes

    def pin_what_kernels_are_told(self) -> None:
        """A number for one of our own kernels may be a size, whatever its parameter is called."""
        if self.has_own_kernel:
            numbers = [part.value for part in self.parts if isinstance(part, Literal)]
            for size in self.found.written[self.statement]:
                numbers.remove(size.axis.size)
            self.found.pinned += [axis for axis in self.axes if axis.size in numbers]

    def pin_what_is_listed(self) -> None:
        """A list of numbers may have one for each position along an axis."""
        lists = (p for p in self.parts if isinstance(p, Operation) and p.operator is ast.List)
        lengths = {len(each.parts) for each in lists if find(Literal, each) == [*each.parts]}
        self.found.pinned += [axis for axis in self.axes if axis.size in lengths]

    def through_layer(self, layer: Layer) -> None:
        found = self.found
        sizes = found.written[layer]
        axes = [size.axis for size in sizes]
        if not layer.state and self.keeps_axes():
            self.by_position(self.operands, self.results)
            return
        if not (sizes and len(self.operands) == len(self.results) == 1):
            found.pinned += [*self.axes, *axes]
            return
        operand, result = list(self.operands[0]), list(self.results[0])
        position = 1 if any("channels" in size.parameter for size in sizes) else -1
        is_lookup = len(result) == len(operand) + 1
        ends = {"in": [] if is_lookup else fixed(operand[position:][:1])}
        ends["out"] = fixed(result[position:][:1])
        for size in sizes:
            side = ends.get(size.parameter.partition("_")[0], [*ends["in"], *ends["out"]])
            if side and all(axis.size == size.axis.size for axis in side):
                found.equal.append([size.axis, *side])
            elif not (is_lookup and size is sizes[0]):
                found.pinned += [*self.axes, *axes]
        for value in layer.state.values():
            if value.use_count > 1:
                found.join_by_size([*fixed(found.shape_of(value)), *axes])
        if operand and result:
            others = operand if is_lookup else _without(operand, position)
            self.by_position([others], [_without(result, position)])

    def reshaped(self, before: Shape, after: Shape) -> None:
        old, new = ([axis for axis in shape if _size(axis) != 1] for shape in (before, after))
        for end in (0, -1):
            while old and new and _is_same(old[end], new[end]):
                self.found.join_by_size(fixed([old.pop(end), new.pop(end)]))
        self.multiplied(fixed(old), fixed(new))

    def multiplied(self, old: Sequence[Axis], new: Sequence[Axis]) -> None:
        if math.prod(axis.size for axis in old) != math.prod(axis.size for axis in new):
            self.found.pinned += [*old, *new]
        elif old:
            self.found.equations.append(Equation(Combining.PRODUCT, tuple(old), tuple(new)))

    def permutation(self) -> list[int]:
        """The order in which a transposition takes the axes. Empty for anything else."""
        match self.statement.value:
            case Call(Attribute(Variable(), "transpose" | "permute" as method), given, ()):
                axes = [each.value for each in given if isinstance(each, Literal)]
                if method == "permute":
                    return axes
                order = list(range(len(self.operands[0])))
                order[axes[0]], order[axes[1]] = order[axes[1]], order[axes[0]]
                return order
        return []

    def keeps_axes(self) -> bool:
        """Whether each axis of a result comes from the same axis of the operands."""
        ranks = {len(shape) for shape in self.results}
        is_of_one_rank = len(ranks) == 1 and ranks == {max(map(len, self.operands), default=-1)}
        return is_of_one_rank and self.words.isdisjoint({*_RESHAPING, *_MOVING_AXES})

    def by_position(self, operands: Sequence[Shape], results: Sequence[Shape]) -> None:
        """Operands are aligned at their ends, as for broadcasting."""
        has_calls = any(isinstance(part, Call) for part in self.parts)
        # A function may want its weights in any layout.
        weights = fixed(*self.tables) if has_calls and not self.attends else []
        operands = [*operands, *([] if weights else self.tables)]
        for axis in range(-len(results[0]), 0):
            old = [shape[axis] for shape in operands if len(shape) >= -axis]
            self.along(old, [shape[axis] for shape in results])
        for weight in weights:
            twins = [axis for axis in self.axes if axis.size == weight.size]
            self.found.equal.append(twins)
            if all(twin in weights for twin in twins):  # Such as half a head, in a rotary table.
                self.found.pinned += [weight, *fixed(results[0][-1:])]

    def along(self, old: Shape, new: Shape) -> None:
        """One axis of all operands and of all results."""
        found = self.found
        sizes = {axis.size for axis in fixed(old, new)}
        is_fixed = all(isinstance(axis, Axis) for axis in (*old, *new))
        is_kept = bool(fixed(old)) and len(sizes) == 1 and is_fixed
        if is_fixed and len(old) != len(new) and _total(old) == _total(new):
            parts = [tuple(a for a in side if isinstance(a, Axis)) for side in (old, new)]
            found.equations.append(Equation(Combining.SUM, *parts))
            found.join_by_size(fixed(new))
        elif is_kept or self.attends:
            found.join_by_size(fixed(old, new))
        elif not self.is_written(fixed(new)) or fixed(old):
            found.pinned += fixed(old, new)

    def is_written(self, axes: Sequence[Axis]) -> bool:
        sizes = {size.axis.size for size in self.found.written[self.statement]}
        return all(axis.size in sizes for axis in axes)

    def by_size(self) -> None:
        self.found.join_by_size(self.axes)
        old, new = fixed(*self.operands, *self.tables), fixed(*self.results)
        gone = [axis for axis in old if axis.size not in {each.size for each in new}]
        come = [axis for axis in new if axis.size not in {each.size for each in old}]
        symbols = [_symbols(shapes) for shapes in (self.operands, self.results)]
        is_picking = "index" in self.words or len(self.results) > 1
        if not self.words.isdisjoint(_RESHAPING) or self.has_own_kernel:
            if len(self.operands) == len(self.results) == 1 and not self.tables:
                self.multiplied(gone, come)
            else:
                self.found.pinned += self.axes if gone or come else []
        elif not self.is_written(come) or symbols[1] - symbols[0] or is_picking:
            self.found.pinned += [*gone, *come]

    def note_heads(self) -> None:
        match self.operands:
            case [[_, Axis() as heads, _, Axis() as size], [_, Axis() as key_heads, _, _], *_]:
                self.found.attending.append((heads, key_heads, size))


def _word(part: Expression) -> str:
    match part:
        case Name():
            return part.last
        case Attribute(name=name):
            return name
        case Operation(ast.MatMult):
            return "matmul"
        case Operation(ast.Subscript):
            return "index"
    return ""


def _is_resizable(value: Value) -> bool:
    return not value.default_key and (value.is_weight or follows_its_sizes(value))


def _without(shape: list[Axis | Symbolic], position: int) -> list[Axis | Symbolic]:
    return [axis for index, axis in enumerate(shape) if index != position % len(shape)]


def _size(axis: Axis | Symbolic) -> int | None:
    return axis.size if isinstance(axis, Axis) else None


def _total(axes: Shape) -> int:
    return sum(axis.size for axis in axes if isinstance(axis, Axis))


def _is_same(first: Axis | Symbolic, second: Axis | Symbolic) -> bool:
    """Two sizes that vary count as the same, since only those that are fixed matter here."""
    return _size(first) == _size(second)


def _symbols(shapes: Sequence[Shape]) -> set[str]:
    return {str(axis) for shape in shapes for axis in shape if not isinstance(axis, Axis)}
