"""One expression for what stands in the same place of several instances."""

from __future__ import annotations

import ast
import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from onnxforge.lower.expressions import (
    NONE,
    Call,
    Expression,
    Literal,
    Name,
    Operation,
    map_leaves,
    walk,
)
from onnxforge.lower.kernels import KernelLibrary
from onnxforge.structure.arguments import Argument, Column, Construction, Use
from onnxforge.structure.constructors import Items
from onnxforge.structure.deriving import derived_size, half_of_window, means, pads_by_half
from onnxforge.structure.sizes.formulas import SharedSize

_MAX_ARGUMENTS_FOR_A_LIST = 5
_ONE = Literal(1, "depth")


@dataclass(frozen=True, slots=True)
class Setting(Expression):
    """In a method, an attribute that `__init__` sets from its arguments."""

    value: Expression
    meaning: str


class Unifier:
    def __init__(self, kernels: KernelLibrary) -> None:
        self.kernels = kernels
        self.arguments: list[Argument] = []

    def constructor(
        self, column: Column, use: Use, default: Expression | None = None
    ) -> Expression:
        """For `__init__`, where instances may differ in anything."""
        given = [value for value in column if value is not None]
        first = given[0]
        if all(isinstance(value, Literal) for value in given):
            return self.literal(column, use, default)
        if all(isinstance(value, Items) for value in given):
            return self._list(column, use)
        if all(isinstance(value, Call) for value in given):
            column = self._with_same_keywords(column)
            given = [value for value in column if value is not None]
            first = given[0]
        if len({_outline(value) for value in given}) > 1 or _is_numbers(first, given):
            return self._hole(column, use, default)
        uses = self._uses_of_parts(first, use)
        names = [each.parameter for each, _ in uses]
        follows = "padding" in names and pads_by_half(column, names)
        parts = [
            NONE if follows and names[n] == "padding" else self.constructor(_part(column, n), *each)
            for n, each in enumerate(uses)
        ]
        if follows:
            parts[names.index("padding")] = half_of_window(dict(zip(names, parts, strict=True)))
        return self.without_defaults(first.with_parts(parts))

    def method(self, column: Column, use: Use) -> Expression:
        """For a method, where instances differ only in numbers and in their variables."""
        first = column[0]
        assert first is not None
        if isinstance(first, Literal):
            unified = self.literal(column, use, None)
            if isinstance(unified, Literal):
                return unified
            if isinstance(unified, Argument):
                return Setting(unified, "")
            if means(column, "head_size"):
                return Setting(unified, "head_size")
            return map_leaves(unified, lambda x: Setting(x, "") if isinstance(x, Argument) else x)
        given = [value for value in column if value is not None]
        if _is_numbers(first, given) and not use.is_size and _are_literals(given):
            return Setting(self._hole(column, use, None), "")
        uses = self._uses_of_parts(first, use)
        parts = [self.method(_part(column, n), each) for n, (each, _) in enumerate(uses)]
        return self.without_defaults(first.with_parts(parts))

    def literal(self, column: Column, use: Use, default: Expression | None) -> Expression:
        given = [value for value in column if isinstance(value, Literal)]
        if len(set(given)) > 1:
            return self._derived(column, use) or self._hole(column, use, default)
        if given[0].formula is None:
            return given[0]
        return map_leaves(given[0].formula, lambda leaf: self._shared(leaf, len(column), use))

    def flag(self, having: Sequence[bool], name: str) -> Argument:
        values: list[Expression | None] = [Literal(has) for has in having]
        for argument in self.arguments:
            if argument.values == values and not argument.uses[0].parameter:
                return argument
        usual = Counter(values).most_common(1)[0][0]
        self.arguments.append(argument := Argument(values, [Use(name)], usual))
        return argument

    def _shared(self, leaf: Expression, count: int, use: Use) -> Expression:
        if not isinstance(leaf, SharedSize):
            return leaf
        for argument in self.arguments:
            if argument.is_shared and argument.name == leaf.name:
                return argument
        values: list[Expression | None] = [Literal(leaf.value, leaf.name, leaf)] * count
        uses = [replace(use, is_size=True)]
        self.arguments.append(argument := Argument(values, uses, name=leaf.name, rank=leaf.rank))
        return argument

    def _hole(self, column: Column, use: Use, default: Expression | None) -> Expression:
        given = [value for value in column if value is not None]
        # One module in two places would tie their weights.
        for argument in self.arguments if all(map(_is_plain, given)) else ():
            is_related = _may_serve(argument, use) or _mean_the_same(argument.given[0], given[0])
            if is_related and argument.fits(column):
                argument.uses.append(use)
                return argument
        if default not in given:
            default = given[0] if len(given) < len(column) and _is_plain(given[0]) else None
        self.arguments.append(argument := Argument(list(column), [use], default))
        return argument

    def _derived(self, column: Column, use: Use) -> Expression | None:
        if any(_may_serve(argument, use) and argument.fits(column) for argument in self.arguments):
            return None
        sizes = [argument for argument in self.arguments if argument.is_size]
        return derived_size(column, sizes) if use.is_size else None

    def _list(self, column: Column, use: Use) -> Expression:
        """Lists are matched run by run, or else item by item, or else passed whole."""
        lists = [value if isinstance(value, Items) else None for value in column]
        given = [items for items in lists if items]
        if len({items.form for items in given}) > 1:
            lists = [
                items and _with_runs(items, max(len(g.items) for g in given)) for items in lists
            ]
            given = [items for items in lists if items]
        if len({items.form for items in given}) == 1:
            before = list(self.arguments)
            first = given[0]
            uses = [use] * len(first.items) + [Use(use.word, "depth")] * len(first.items)
            parts = [self.constructor(_part(lists, n), each) for n, each in enumerate(uses)]
            new = [argument for argument in self.arguments[len(before) :] if not argument.is_shared]
            has_module = not all(_is_plain(value) for argument in new for value in argument.given)
            if len(new) <= _MAX_ARGUMENTS_FOR_A_LIST and not has_module:
                return first.with_parts(parts)
            self.arguments = before
        return self._hole(column, use, None)

    def _with_same_keywords(self, column: Column) -> Column:
        """One call may have left out a default that another changes."""
        calls = [value for value in column if isinstance(value, Call)]
        fullest = sorted(calls, key=lambda call: -len(call.keywords))
        names = dict.fromkeys(name for call in fullest for name, _ in call.keywords)
        defaults = self.kernels.signature(calls[0].function).defaults

        def completed(call: Call) -> Call:
            values: dict[str | None, Expression] = dict([*defaults.items(), *call.keywords])
            return replace(call, keywords=tuple((n, values[n]) for n in names if n in values))

        return [completed(value) if isinstance(value, Call) else None for value in column]

    def without_defaults(self, expression: Expression) -> Expression:
        if not (isinstance(expression, Call) and expression.keywords):
            return expression
        defaults = self.kernels.signature(expression.function).defaults
        keywords = tuple((n, v) for n, v in expression.keywords if v != defaults.get(n or ""))
        return replace(expression, keywords=keywords)

    def _uses_of_parts(self, whole: Expression, use: Use) -> list[tuple[Use, Expression | None]]:
        """What each part is for, and its default."""
        match whole:
            case Construction(arguments=arguments):
                return [(Use(use.word, a.name, a.is_size), a.default) for a in arguments]
            case Call(function=function):
                known = self.kernels.signature(function)
                uses: list[tuple[Use, Expression | None]] = [(use, None)]
                for name in known.names_in(whole):
                    inner = (
                        Use(use.word, name, name in known.sizes)
                        if name
                        else Use(use.word or whole.name)
                    )
                    uses.append((inner, known.defaults.get(name)))
                return uses
            case Operation(ast.Mult | ast.Div) if not use.parameter:
                use = Use(use.word, "scale")
            case Operation(ast.Add | ast.Sub) if not use.parameter:
                use = Use(use.word, "offset")
            case Operation(ast.Slice):
                return [(Use(use.word, name), None) for name in ("start", "end", "step")]
        return [(use, None)] * len(whole.parts)


def _part(column: Column, index: int) -> Column:
    return [value and value.parts[index] for value in column]


def _outline(expression: Expression) -> object:
    """What must agree for expressions to be taken apart, instead of passed whole."""
    match expression:
        case Call(function=Name() as function):
            return expression.form, function
        case Operation(ast.Dict, operands):
            return operands[::2]
    return expression.form


def _is_plain(expression: Expression) -> bool:
    """Whether it is a number or the like, and makes no object."""
    return not any(isinstance(part, Call | Construction | Items) for part in walk(expression))


def _is_numbers(first: Expression, given: Sequence[Expression]) -> bool:
    """A pair such as a stride is one argument."""
    is_tuple = isinstance(first, Operation) and first.operator is ast.Tuple
    return is_tuple and len(set(given)) > 1


def _are_literals(displays: Sequence[Expression]) -> bool:
    return all(isinstance(part, Literal) for display in displays for part in display.parts)


def _may_serve(argument: Argument, use: Use) -> bool:
    """A stride and a padding that happen to agree in every instance are still two things."""
    if use.is_size:
        return argument.is_size
    known = argument.uses[0].parameter
    return known == use.parameter or (known, use.parameter) == ("kernel_size", "stride")


def _mean_the_same(first: Expression, second: Expression) -> bool:
    meanings = {each.meaning if isinstance(each, Literal) else "" for each in (first, second)}
    return len(meanings) == 1 and "" not in meanings


def _with_runs(items: Items, count: int) -> Items:
    """The same list in more runs, by splitting single items off its start."""
    expanded = items.one_by_one
    singles, rest = expanded[: count - 1], expanded[count - 1 :]
    if len(items.items) == count or len([*itertools.groupby(rest)]) != 1:
        return items
    counts = (*[_ONE] * len(singles), Literal(len(rest), "depth"))
    return Items(items.container, (*singles, rest[0]), counts)
