"""One loop for layers that take turns in their arguments, as local and global attention do."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence

from onnxforge.lower.expressions import Call, Expression, tuple_of
from onnxforge.lower.program import (
    Assign,
    Branch,
    Holds,
    Statement,
    Update,
    Variable,
    all_statements,
)
from onnxforge.structure.loops import numbered_loop
from onnxforge.structure.sequences import container_at
from onnxforge.structure.tree import Module, Reach, Steps
from onnxforge.structure.turns import is_among

_LEAST_OF_A_KIND = 2


def roll_alternating_calls(body: list[Statement], module: Module) -> None:
    calls: dict[Steps, list[Statement]] = defaultdict(list)
    for statement in body:
        match statement:
            case Assign(Call(Reach((*_, int()) as item)), [Variable()], False):
                calls[item[:-1]].append(statement)
    for steps, statements in calls.items():
        if len(statements) == container_at(module, steps).length:
            _roll(body, statements, module)


def _roll(body: list[Statement], calls: Sequence[Statement], module: Module) -> None:
    """The loop is made as if all calls had the arguments of the first, and then gets a branch."""
    values = [call.value for call in calls]
    if len({value.form for value in values}) > 1 or not (places := _alternating_places(values)):
        return
    settings = [[value.parts[place] for place in places] for value in values]
    like_first = [number for number, each in enumerate(settings) if each == settings[0]]
    others = [number for number in range(len(calls)) if number not in like_first]
    if any(settings[number] != settings[others[0]] for number in others):
        return
    block = _with_arguments_first(body, calls, settings[others[0]])
    if block is None:
        return
    uses = Counter(read for statement in all_statements(body) for read in statement.reads)
    nodes = [node for number in others for node in calls[number].nodes]
    for call in calls:
        call.value = _with_parts_at(call.value, places, settings[0])
    index = Variable("index", Holds.NUMBER)
    if (loop := numbered_loop(block, calls, index, module, uses)) is None:
        for call, value in zip(calls, values, strict=True):
            call.value = value
        return
    first = calls[0]
    first.nodes = [node for node in first.nodes if node not in nodes]
    other = Assign(_with_parts_at(first.value, places, settings[others[0]]), nodes=nodes)
    if len(others) < len(like_first):
        branch = _either(is_among(index, others, len(calls)), other, first, first.defines[0])
    else:
        branch = _either(is_among(index, like_first, len(calls)), first, other, first.defines[0])
    loop.body[loop.body.index(first)] = branch
    body[:] = block


def _alternating_places(calls: Sequence[Expression]) -> list[int]:
    """The parts in which the calls have one of two variables, each of them more than once."""
    columns = (Counter(column) for column in zip(*(call.parts for call in calls), strict=True))
    return [
        place
        for place, counts in enumerate(columns)
        if len(counts) == 2 and min(counts.values()) >= _LEAST_OF_A_KIND
        if all(isinstance(part, Variable) for part in counts)
    ]


def _with_parts_at(
    call: Expression, places: Sequence[int], given: Sequence[Expression]
) -> Expression:
    changed = dict(zip(places, given, strict=True))
    return call.with_parts([changed.get(place, part) for place, part in enumerate(call.parts)])


def _with_arguments_first(
    body: Sequence[Statement], calls: Sequence[Statement], arguments: Sequence[Expression]
) -> list[Statement] | None:
    """The statements, with those that the arguments need ahead of the calls, if they can be."""
    start = body.index(calls[0])
    while start and body[start - 1].uses_the_cache:
        start -= 1
    wanted = set(arguments)
    early: list[Statement] = []
    for statement in reversed(body[start:]):
        if not wanted.isdisjoint(statement.defines):
            if statement in calls or not _can_move(statement):
                return None
            early.insert(0, statement)
            wanted.update(statement.reads)
    return [*body[:start], *early, *(each for each in body[start:] if each not in early)]


def _can_move(statement: Statement) -> bool:
    is_plain = isinstance(statement, Assign) and not statement.has_effect
    has_no_list = all(read.value.type.is_tensor for read in statement.reads if read.value)
    return is_plain and has_no_list and not statement.uses_the_cache


def _either(test: Expression, then: Statement, otherwise: Statement, result: Variable) -> Branch:
    blocks: list[list[Statement]] = []
    for statement in (then, otherwise):
        statement.targets = [own := result.twin()]
        blocks.append([statement, Update(tuple_of([own]), [result])])
    return Branch(test, [result], then=blocks[0], otherwise=blocks[1])
