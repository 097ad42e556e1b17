"""Items of a list that are of two sorts in turns, told apart by their number."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Sequence

from onnxforge.lower.expressions import Expression, Literal, Operation, find, tuple_of
from onnxforge.lower.program import Holds, Variable
from onnxforge.structure.arguments import Argument, Construction
from onnxforge.structure.constructors import Items

INDEX = Variable("index", Holds.NUMBER)
_RUNS_FOR_EACH_TEST = 4
"""A shorter list reads better item by item."""
_NEGATIONS: dict[type[ast.AST], type[ast.AST]] = {ast.Eq: ast.NotEq, ast.In: ast.NotIn}


def is_among(index: Variable, numbers: Sequence[int], count: int) -> Operation:
    """What is true of these numbers alone, among those below `count`."""
    first, period = numbers[0], numbers[1] - numbers[0]
    if list(numbers) == list(range(first % period, count, period)):
        return Operation(ast.Eq, (Operation(ast.Mod, (index, Literal(period))), Literal(first)))
    return Operation(ast.In, (index, tuple_of(map(Literal, numbers))))


def item_by_index(items: Items) -> Expression | None:
    """One call that makes each item from `INDEX`, such as `Layer(rotary=index % 4 != 3)`."""
    if not all(isinstance(count, Literal) for count in items.counts):
        return None
    made = items.one_by_one
    counts = Counter(made)
    sorts = sorted(counts, key=counts.__getitem__)
    if len(sorts) != 2 or not isinstance(sorts[0], Construction) or sorts[0].form != sorts[1].form:
        return None
    if any(argument.name == INDEX.hint for each in sorts for argument in find(Argument, each)):
        return None
    rare, usual = sorts
    pairs = list(zip(rare.parts, usual.parts, strict=True))
    if len(items.items) < _RUNS_FOR_EACH_TEST * sum(then != otherwise for then, otherwise in pairs):
        return None
    test = is_among(INDEX, [n for n, item in enumerate(made) if item == rare], len(made))
    return usual.with_parts([_chosen(test, then, otherwise) for then, otherwise in pairs])


def _chosen(test: Operation, then: Expression, otherwise: Expression) -> Expression:
    if then == otherwise:
        return then
    match then, otherwise:
        case Literal(True), Literal(False):
            return test
        case Literal(False), Literal(True):
            return Operation(_NEGATIONS[test.operator], test.operands)
    return Operation(ast.IfExp, (then, test, otherwise))
