"""From the typed tree to Python's syntax. Nothing before this makes text."""

from __future__ import annotations

import ast
import math
from collections.abc import Callable, Sequence
from typing import Any

from onnxforge.core.types import DType
from onnxforge.lower.caching import LayerOf
from onnxforge.lower.expressions import NONE, Attribute, Call, Expression, Literal, Name, Operation
from onnxforge.lower.literals import FLOAT_MAX
from onnxforge.lower.program import Variable
from onnxforge.structure.arguments import Argument, Construction
from onnxforge.structure.constructors import IDENTITY, Items
from onnxforge.structure.tree import Form, Reach
from onnxforge.structure.turns import INDEX, item_by_index

_MAX_UNNAMED_SIZES = 2
_MAX_GAPS_SPELT_OUT = 3
"""Any other run of equal items is written as a comprehension."""


def string_literal(text: str) -> ast.expr:
    written = repr(str(text))
    if written[0] == "'" and '"' not in text:
        written = f'"{written[1:-1]}"'
    # `ast.unparse` insists on single quotes, so the finished literal stands in as a name.
    return ast.Name(written)


class Printer:
    def __init__(
        self, name_of: Callable[[Variable], str] = lambda v: v.hint, used: set[Name] | None = None
    ) -> None:
        """Each global that is printed joins `used`."""
        self.name_of = name_of
        self.used = set() if used is None else used

    def text(self, expression: Expression) -> str:
        return ast.unparse(self.tree(expression))

    def tree(self, expression: Expression) -> ast.expr:
        match expression:
            case Variable():
                return ast.Name(self.name_of(expression))
            case Literal(value):
                return self._literal(value)
            case Name(dotted):
                self.used.add(expression)
                return ast.Name(dotted)
            case Call(function, arguments, keywords):
                named = [ast.keyword(name, self.tree(value)) for name, value in keywords]
                return ast.Call(self.tree(function), [*map(self.tree, arguments)], named)
            case Attribute(owner, name):
                return ast.Attribute(self.tree(owner), name)
            case Operation(operator, operands):
                return self._operation(operator, operands)
            case Reach(steps):
                return _reach(steps)
            case LayerOf(cache, number):
                return ast.Subscript(self.tree(cache), ast.Constant(number))
            case Argument(name=name):
                return ast.Name(name)
            case Construction():
                return self.tree(_as_call(expression))
            case Items():
                return self._items(expression)
        raise TypeError(f"{expression!r} should be gone before printing")

    def _literal(self, value: Any) -> ast.expr:
        match value:
            case DType():
                return self.tree(
                    Name(f"torch.{value.torch_name}" if value.torch_name else "object")
                )
            case str():
                return string_literal(value)
            case float() if math.isnan(value):
                return self.tree(Name("math.nan"))
            case float() if abs(value) == FLOAT_MAX:
                limits = Call(Name("torch.finfo"), (Literal(DType.FLOAT),))
                return self.tree(Attribute(limits, "max" if value > 0 else "min"))
            case int() | float() if repr(value).startswith("-"):
                return ast.UnaryOp(ast.USub(), self._literal(-value))
            case float() if math.isinf(value):
                return self.tree(Name("math.inf"))
        return ast.Constant(value)

    def _operation(self, operator: type[ast.AST], operands: Sequence[Expression]) -> ast.expr:
        parts = [self.tree(operand) for operand in operands]
        match operator():
            case ast.operator() as sign:
                return ast.BinOp(parts[0], sign, parts[1])
            case ast.cmpop() as test:
                return ast.Compare(parts[0], [test], parts[1:])
            case ast.unaryop() as prefix:
                return ast.UnaryOp(prefix, parts[0])
            case ast.boolop() as logic:
                return ast.BoolOp(logic, parts)
            case ast.IfExp():
                return ast.IfExp(parts[1], parts[0], parts[2])
            case ast.Subscript():
                return ast.Subscript(parts[0], parts[1])
            case ast.Slice():
                pairs = zip(operands, parts, strict=True)
                lower, upper, step = (None if bound == NONE else part for bound, part in pairs)
                return ast.Slice(lower, upper, step)
            case ast.Starred():
                return ast.Starred(parts[0])
            case ast.Dict():
                return ast.Dict([*parts[::2]], parts[1::2])
            case ast.List():
                return ast.List(parts)
            case ast.Set():
                return ast.Set(parts)
        return ast.Tuple(parts)

    def _items(self, items: Items) -> ast.expr:
        elements = self._elements(items)
        container = self.tree(Name(items.container.value))
        if items.container is Form.SEQUENTIAL:
            return ast.Call(container, elements, [])
        match elements:
            case [ast.Starred(only)]:
                return ast.Call(container, [only], [])
        return ast.Call(container, [ast.List(elements)], [])

    def _elements(self, items: Items) -> list[ast.expr]:
        if by_index := item_by_index(items):
            return [self._repeated(by_index, INDEX.hint, Literal(len(items.one_by_one)))]
        elements: list[ast.expr] = []
        for item, count in zip(items.items, items.counts, strict=True):
            most = _MAX_GAPS_SPELT_OUT if item == IDENTITY else 1
            if isinstance(count, Literal) and count.value <= most:
                elements += [self.tree(item)] * count.value
            else:
                elements.append(self._repeated(item, "_", count))
        return elements

    def _repeated(self, item: Expression, counter: str, count: Expression) -> ast.expr:
        trips = self.tree(Call(Name("range"), (count,)))
        loop = ast.comprehension(ast.Name(counter), trips, [], is_async=0)
        return ast.Starred(ast.GeneratorExp(self.tree(item), [loop]))


def _reach(steps: Sequence[str | int]) -> ast.expr:
    tree: ast.expr = ast.Name("self")
    for step in steps:
        if isinstance(step, int):
            tree = ast.Subscript(tree, ast.Constant(step))
        elif step.isidentifier():
            tree = ast.Attribute(tree, step)
        else:
            tree = ast.Subscript(tree, string_literal(step))
    return tree


def _as_call(construction: Construction) -> Call:
    """A value goes by position while its meaning is plain, and by keyword from there on."""
    positional: list[Expression] = []
    keywords: list[tuple[str | None, Expression]] = []
    pairs = zip(construction.arguments, construction.values, strict=True)
    for index, (argument, value) in enumerate(pairs):
        is_passed_on = isinstance(value, Argument) and value.name == argument.name
        is_plain = is_passed_on or (argument.is_size and index < _MAX_UNNAMED_SIZES)
        if value == argument.default:
            continue
        if is_plain and len(positional) == index and argument.default is None:
            positional.append(value)
        else:
            keywords.append((argument.name, value))
    return Call(Name(construction.class_name), tuple(positional), tuple(keywords))
