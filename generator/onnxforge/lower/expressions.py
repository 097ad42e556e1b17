"""Expressions as a typed tree. Two are equal if they compute the same from the same leaves."""

from __future__ import annotations

import ast
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar


class Expression:
    """A leaf, unless a subclass has `parts`."""

    __slots__ = ()

    @property
    def parts(self) -> Sequence[Expression]:
        return ()

    def with_parts(self, parts: Sequence[Expression]) -> Expression:
        return self

    @property
    def form(self) -> Hashable:
        """All that it is, apart from its parts."""
        return self


@dataclass(frozen=True, slots=True, eq=False)
class Literal(Expression):
    """A number, a string, a `DType`, None or the ellipsis."""

    value: Any
    meaning: str = ""
    """What a person would call it, such as `heads`."""
    formula: Expression | None = None
    """How a size follows from the arguments of the model's constructor."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Literal) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @property
    def _key(self) -> Hashable:
        # Python takes 1, 1.0 and True for equal, and NaN for unequal to itself.
        return repr(self.value), self.formula

    @property
    def is_number(self) -> bool:
        return isinstance(self.value, int | float)


@dataclass(frozen=True, slots=True)
class Name(Expression):
    """Something global, with its dots: `len`, `F.gelu`, `torch.linalg.det`."""

    dotted: str

    @property
    def package(self) -> str:
        return self.dotted.partition(".")[0]

    @property
    def last(self) -> str:
        return self.dotted.rpartition(".")[2]


@dataclass(frozen=True, slots=True)
class Attribute(Expression):
    owner: Expression
    name: str

    @property
    def parts(self) -> Sequence[Expression]:
        return (self.owner,)

    def with_parts(self, parts: Sequence[Expression]) -> Expression:
        return Attribute(parts[0], self.name)

    @property
    def form(self) -> Hashable:
        return Attribute, self.name


@dataclass(frozen=True, slots=True)
class Call(Expression):
    function: Expression
    arguments: tuple[Expression, ...] = ()
    keywords: tuple[tuple[str | None, Expression], ...] = ()
    """A keyword without a name is `**value`."""

    @property
    def parts(self) -> Sequence[Expression]:
        if not self.keywords:  # Every walk asks for these.
            return (self.function, *self.arguments)
        return (self.function, *self.arguments, *[value for _, value in self.keywords])

    def with_parts(self, parts: Sequence[Expression]) -> Expression:
        end = 1 + len(self.arguments)
        keywords = zip((name for name, _ in self.keywords), parts[end:], strict=True)
        return Call(parts[0], tuple(parts[1:end]), tuple(keywords))

    @property
    def form(self) -> Hashable:
        return Call, len(self.arguments), *(name for name, _ in self.keywords)

    @property
    def name(self) -> str:
        """The last word of the function or the method, if it has one."""
        match self.function:
            case Name() as function:
                return function.last
            case Attribute(name=method):
                return method
        return ""

    def with_keyword(self, name: str, value: Expression) -> Call:
        return replace(self, keywords=(*self.keywords, (name, value)))


@dataclass(frozen=True, slots=True)
class Operation(Expression):
    """Any other piece of Python's syntax, told by its class in `ast`: `ast.Add`, `ast.Tuple`.

    A slice has three operands, and a dict has a key and a value in turn.
    """

    operator: type[ast.AST]
    operands: tuple[Expression, ...] = ()

    @property
    def parts(self) -> Sequence[Expression]:
        return self.operands

    def with_parts(self, parts: Sequence[Expression]) -> Expression:
        return Operation(self.operator, tuple(parts))

    @property
    def form(self) -> Hashable:
        return self.operator.__name__, len(self.operands)


NONE = Literal(None)
Kind = TypeVar("Kind", bound=Expression)


def call(function: str, *arguments: Expression, **keywords: Expression) -> Call:
    return Call(Name(function), arguments, tuple(keywords.items()))


def tuple_of(items: Iterable[Expression]) -> Operation:
    return Operation(ast.Tuple, tuple(items))


def list_of(items: Iterable[Expression]) -> Operation:
    return Operation(ast.List, tuple(items))


def items_of(expression: Expression) -> Sequence[Expression] | None:
    """The elements of a tuple or a list that is written out."""
    is_display = isinstance(expression, Operation) and expression.operator in (ast.Tuple, ast.List)
    return expression.parts if is_display else None


def walk(expression: Expression) -> Iterator[Expression]:
    """An expression and all inside it, from left to right."""
    pending = [expression]
    while pending:
        yield (current := pending.pop())
        if parts := current.parts:
            pending += reversed(parts)


def find(kind: type[Kind], expression: Expression) -> list[Kind]:
    return [part for part in walk(expression) if isinstance(part, kind)]


def map_leaves(expression: Expression, change: Callable[[Expression], Expression]) -> Expression:
    if not (parts := expression.parts):
        return change(expression)
    return expression.with_parts([map_leaves(part, change) for part in parts])


def substitute(expression: Expression, old: Expression, new: Expression) -> Expression:
    return map_leaves(expression, lambda leaf: new if leaf is old else leaf)
