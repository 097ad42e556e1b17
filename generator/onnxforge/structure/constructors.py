"""The expression that makes each entry of a module."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from onnxforge.core.graph import Value
from onnxforge.core.types import DType
from onnxforge.frontend.exporters.names import is_scale_name
from onnxforge.lower.expressions import (
    NONE,
    Attribute,
    Call,
    Expression,
    Literal,
    Name,
    Operation,
    call,
    list_of,
    map_leaves,
    tuple_of,
)
from onnxforge.lower.program import Layer
from onnxforge.structure.fixed_data import BASE, formula_of
from onnxforge.structure.operands import Operators
from onnxforge.structure.tree import Entry, Form, Module

IDENTITY = call("nn.Identity")
_DEVIATION = 0.02
"""That of a fresh table or matrix, as transformers commonly draw them."""
_FACTORS = (ast.Mult, ast.Div, ast.Pow)

Shapes = Mapping[Value, Sequence[Literal]]
"""The sizes of stored tensors, with what is known of their meaning."""


@dataclass(frozen=True, slots=True)
class Items(Expression):
    """A list of modules or of parameters, as runs of equal items."""

    container: Form
    items: tuple[Expression, ...]
    counts: tuple[Expression, ...]

    @staticmethod
    def of(container: Form, items: Sequence[Expression]) -> Items:
        runs = [(item, len(list(run))) for item, run in itertools.groupby(items)]
        counts = tuple(Literal(count, "depth") for _, count in runs)
        return Items(container, tuple(item for item, _ in runs), counts)

    @property
    def parts(self) -> Sequence[Expression]:
        return (*self.items, *self.counts)

    def with_parts(self, parts: Sequence[Expression]) -> Expression:
        return Items(
            self.container, tuple(parts[: len(self.items)]), tuple(parts[len(self.items) :])
        )

    @property
    def form(self) -> Hashable:
        return self.container, len(self.items)

    @property
    def one_by_one(self) -> list[Expression]:
        counts = [count.value for count in self.counts if isinstance(count, Literal)]
        return [item for item, count in zip(self.items, counts, strict=True) for _ in range(count)]


@dataclass
class Constructors:
    shapes: Shapes
    operators: Operators
    made: dict[Module, Expression] = field(default_factory=dict)
    """Those of the instances of our own classes."""
    has_placeholders: bool = False
    """Some fixed data is made as zeros, and has to be read from the weights file."""

    def of_column(self, entries: Sequence[Entry | None]) -> list[Expression | None]:
        """For one entry of several instances. Fixed data is spelt out if it is alike in all."""
        tensors = [each for each in entries if isinstance(each, Value) and _is_fixed(each)]
        formula = self._formula(tensors[0]) if tensors else None
        if formula:
            others: dict[Entry, Expression | None] = {x: self._formula(x) for x in tensors[1:]}
            form = _at_any_base(formula)
            if all(each and _at_any_base(each) == form for each in others.values()):
                return [others.get(entry, formula) if entry else None for entry in entries]
        return [self.of(entry) if entry else None for entry in entries]

    def of(self, entry: Entry) -> Expression:
        if isinstance(entry, Layer):
            return entry.constructor
        if isinstance(entry, Value):
            return self._tensor(entry)
        if entry.form is Form.CLASS:
            return self.made[entry]
        return _container(entry, {word: self.of(inner) for word, inner in entry.entries.items()})

    def _sizes(self, value: Value) -> Sequence[Expression]:
        sizes = self.shapes.get(value) or [Literal(size) for size in value.shape]
        return sizes or [tuple_of([])]

    def _formula(self, value: Value) -> Expression | None:
        formula = formula_of(value, self._sizes(value))
        return formula and _held(formula, value)

    def _tensor(self, value: Value) -> Expression:
        sizes = self._sizes(value)
        if value.dtype is DType.STRING:
            texts = list_of(Literal(str(text)) for text in value.array.flat)
            array = call("np.array", texts, dtype=Name("object"))
            return array if value.rank == 1 else Call(Attribute(array, "reshape"), tuple(sizes))
        if value.default_key:
            return call("ops.stored_default", Literal(value.default_key))
        typed = {} if value.dtype is DType.FLOAT else {"dtype": Literal(value.dtype)}
        if _is_fixed(value):
            self.has_placeholders = True
            return _held(call("torch.zeros", *sizes, **typed), value)
        if value.fixed_size not in (1, *value.shape):
            draw = Attribute(call("torch.empty", *sizes, **typed), "normal_")
            return _held(Call(draw, (), (("std", Literal(_DEVIATION)),)), value)
        operator = self.operators.get(value)
        is_factor = operator in _FACTORS if operator else is_scale_name(value.name)
        return _held(call("torch.ones" if is_factor else "torch.zeros", *sizes, **typed), value)


def _at_any_base(formula: Expression) -> Expression:
    """A base of frequencies can be an argument."""

    def blanked(leaf: Expression) -> Expression:
        return NONE if isinstance(leaf, Literal) and leaf.meaning == BASE else leaf

    return map_leaves(formula, blanked)


def _is_fixed(value: Value) -> bool:
    is_saved = not value.default_key and value.dtype is not DType.STRING
    return is_saved and (value.is_frozen or not value.is_weight)


def _held(tensor: Expression, value: Value) -> Expression:
    if not value.is_weight:
        return tensor
    parameter = call("nn.Parameter", tensor)
    return parameter.with_keyword("requires_grad", Literal(False)) if value.is_frozen else parameter


def _container(entry: Module, parts: Mapping[str, Expression]) -> Expression:
    if entry.form.is_list:
        # What the exporter left out, such as a dropout, keeps its place, so that the keys stay.
        items = [parts.get(str(index), IDENTITY) for index in range(entry.length)]
        return Items.of(entry.form, items)
    pairs = tuple(part for word, inner in parts.items() for part in (Literal(word), inner))
    return call(entry.form.value, Operation(ast.Dict, pairs))
