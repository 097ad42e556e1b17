"""Outputs that each layer of a list gives, such as its attention weights, are kept in a list."""

from __future__ import annotations

import ast
from collections.abc import Mapping, Sequence

from onnxforge.core.graph import Value
from onnxforge.core.tensor_name import is_index
from onnxforge.lower.expressions import (
    Attribute,
    Call,
    Expression,
    Operation,
    items_of,
    list_of,
    tuple_of,
)
from onnxforge.lower.program import Assign, Program, Statement, Variable
from onnxforge.modules.calls import ModuleCall

_LEAST_LAYERS = 3

Items = Mapping[Expression, ModuleCall]
"""The call of a list's item that makes each variable."""


def collect_outputs(program: Program) -> None:
    """Then the layers can run in a loop."""
    last = program.body[-1]
    is_call = isinstance(last.value, Call)
    results = last.value.parts[1:] if is_call else items_of(last.value) or ()
    items: Items = {
        variable: item
        for statement in program.body
        if (item := _item_of(statement))
        for variable in statement.defines
    }
    joined: list[Expression] = []
    for run in _runs(results, items):
        starts = [_span(items[each], program.body)[0] for each in run if len(run) >= _LEAST_LAYERS]
        runs_in_turn = bool(starts) and starts == sorted(starts)
        joined += [_collected(run, items, program.body)] if runs_in_turn else run
    if len(joined) < len(results):
        last.value = Call(last.value.parts[0], tuple(joined)) if is_call else tuple_of(joined)


def _item_of(statement: Statement) -> ModuleCall | None:
    stack = statement.call.stack if statement.call else []
    return next((call for call in stack if is_index(call.path[-1])), None)


def _runs(results: Sequence[Expression], items: Items) -> list[list[Expression]]:
    runs: list[list[Expression]] = []
    for result in results:
        if runs and _follows(items.get(runs[-1][-1]), items.get(result)):
            runs[-1].append(result)
        else:
            runs.append([result])
    return runs


def _follows(before: ModuleCall | None, item: ModuleCall | None) -> bool:
    if before is None or item is None or before.parent is not item.parent:
        return False
    return int(item.path[-1]) == int(before.path[-1]) + 1


def _collected(run: Sequence[Expression], items: Items, body: list[Statement]) -> Expression:
    first = run[0]
    assert isinstance(first, Variable) and first.value is not None
    words = [word for word in first.outer_name.split("_") if not word.isdecimal()]
    name = "_".join(words) if first.is_numbered else "outputs"
    kept = Variable(f"all_{name}", value=Value("", first.value.type.inside("seq")))
    owner = items[first].parent
    start = next(n for n, each in enumerate(body) if each.call and owner in each.call.stack)
    body.insert(start, Assign(list_of([]), [kept], call=owner and owner.parent))
    for result in run:
        end = _span(items[result], body)[-1] + 1
        while body[end].call is owner and not body[end].targets:  # That to an earlier list.
            end += 1
        body.insert(end, Assign(Call(Attribute(kept, "append"), (result,)), call=owner))
    return Operation(ast.Starred, (kept,))


def _span(item: ModuleCall, body: Sequence[Statement]) -> list[int]:
    return [position for position, statement in enumerate(body) if _item_of(statement) is item]
