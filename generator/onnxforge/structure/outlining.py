"""Setting apart as a method what is computed on the side and at length, such as a mask."""

from __future__ import annotations

from collections import defaultdict

from onnxforge.core.types import DType
from onnxforge.lower.expressions import Call
from onnxforge.lower.program import (
    Assign,
    Layer,
    Measure,
    Statement,
    Variable,
    all_statements,
    ingredients,
)
from onnxforge.structure.tree import Function, callee

_LEAST_STATEMENTS = 8
_LEAST_LEFT = 2

Users = dict[Variable, list[Statement]]


def outline_side_values(root: Function) -> None:
    """Needs: functions that are not wired yet."""
    functions = list(root.walk())
    statements = [each for function in functions for each in all_statements(function.body)]
    if len(statements) <= _LEAST_STATEMENTS:
        return
    users: Users = defaultdict(list)
    for statement in statements:
        for read in ingredients(statement.reads):
            users[read.measures or read].append(statement)
    for function in functions:
        inner = [block for statement in all_statements(function.body) for block in statement.blocks]
        for block in (function.body, *inner):
            _outline(block, function, users)


def _outline(block: list[Statement], function: Function, users: Users) -> None:
    """Each statement that works for one value alone goes into the method for that value."""
    goal: dict[Statement, Statement] = {}
    for statement in reversed(block):
        if _is_side(statement):
            goals = {goal.get(user) for target in statement.defines for user in users[target]}
            goal[statement] = (goals.pop() if len(goals) == 1 else None) or statement
    groups: dict[Statement, list[Statement]] = defaultdict(list)
    for statement in block:
        if statement in goal:
            groups[goal[statement]].append(statement)
    main_work = [s for s in block if s not in goal and (s.nodes or callee(s))]
    large = {last: group for last, group in groups.items() if len(group) >= _LEAST_STATEMENTS}
    if not large or len(main_work) < _LEAST_LEFT:
        return
    methods = {
        last: Function(function.path, name=_name(last.defines[0], large[last])) for last in large
    }
    makers = {target: last for last, group in large.items() for s in group for target in s.defines}
    kept: list[Statement] = []
    for statement in block:
        home = (
            makers.get(statement.tensor) if isinstance(statement, Measure) else goal.get(statement)
        )
        if home not in methods or (
            isinstance(statement, Measure) and statement.tensor in home.defines
        ):
            kept.append(statement)
            continue
        methods[home].body.append(statement)
        if statement is home:
            kept.append(Assign(Call(methods[home])))
    block[:] = kept


def _is_side(statement: Statement) -> bool:
    if not (isinstance(statement, Assign) and statement.nodes and statement.defines):
        return False
    if statement.uses_the_cache:
        return False
    is_side = not any(target.is_activation for target in statement.defines)
    values = (value for node in statement.nodes for value in node.outputs)
    return is_side and all(value.type.is_tensor for value in values) and not _reads_lists(statement)


def _reads_lists(statement: Statement) -> bool:
    """A list may be changed in place, so what reads one stays where it is."""
    return any(read.value and not read.value.type.is_tensor for read in statement.reads)


def _name(variable: Variable, group: list[Statement]) -> str:
    dtype = variable.value.dtype if variable.value else DType.FLOAT
    noun = "mask" if dtype is DType.BOOL else "indices" if dtype.is_integer else "table"
    # What a layer gives is called after it, as a `relative_attention_bias` is.
    layers = (layer.node for each in group for layer in each.find(Layer) if layer.node)
    words = [word for node in layers for word in (node.provenance.scope or ())[-1:]]
    variable.hint = variable.hint or next(filter(str.isidentifier, reversed(words)), noun)
    return f"make_{variable.hint}"
