"""Finding blocks that follow one another, in a graph whose names show no structure."""

from __future__ import annotations

import ast
from collections.abc import Hashable, Sequence

from onnxforge.core.graph import Value
from onnxforge.lower.program import Layer, Simple, Statement, Variable, head_of, referent_of
from onnxforge.structure.placement import Placement, kind_of, members_of

MAX_PERIOD = 120
MIN_PERIOD = 3


def place_repeats(body: Sequence[Statement], placement: Placement) -> None:
    """Move each run of like blocks among the unplaced statements into a list of its own."""
    steps = [s for s in body if not isinstance(s, Simple) or (s.nodes and s.targets)]
    shapes = _shapes(steps, placement)
    position = {statement: index for index, statement in enumerate(body)}
    taken = {path[0] for path in placement.members.values()}
    layers = [sum(isinstance(member, Layer) for member in members_of(s)) for s in steps]
    runs = []
    while run := _best_run(shapes, layers):
        runs.append(run)
        start, period, count = run
        shapes[start : start + period * count] = [None] * (period * count)
    for start, period, count in sorted(runs):
        name = next(
            n for i in range(1, len(body)) if (n := f"blocks{i if i > 1 else ''}") not in taken
        )
        taken.add(name)
        for index in range(count):
            first, last = steps[start + index * period], steps[start + (index + 1) * period - 1]
            path = (name, str(index))
            placement.class_names[path] = "Block"
            for statement in body[position[first] : position[last] + 1]:
                placement.statements[statement] = path
                for member in members_of(statement):
                    placement.members[member] = (*path, _role(member, statement))


def _role(member: Layer | Value, statement: Statement) -> str:
    match head_of(statement).value:
        case ast.BinOp(op=ast.Mult() | ast.Add() as operation) if isinstance(member, Value):
            return "scale" if isinstance(operation, ast.Mult) else "shift"
    return kind_of(member)


def _shapes(steps: Sequence[Statement], placement: Placement) -> list[int | None]:
    """A number for each statement, equal for those that do the same to the same neighbours."""
    made: dict[Variable, int] = {}
    numbers: dict[Hashable, int] = {}
    shapes: list[int | None] = []
    for index, step in enumerate(steps):
        members = members_of(step)
        # A member with a path, or with a name that a person chose, keeps its key.
        named = any(len(placement.members[m]) > 1 or _has_key(m) for m in members)
        if not isinstance(step, Simple) or placement.statements[step] or named:
            shapes.append(None)
            continue
        operands = [
            made.get(item, -1) == index - 1
            if isinstance(item, Variable)
            else item and kind_of(item)
            for item in map(referent_of, step.names)
        ]
        shapes.append(numbers.setdefault((ast.unparse(step.value), *operands), len(numbers)))
        made.update((target, index) for target in step.targets if target)
    return shapes


def _has_key(member: Layer | Value) -> bool:
    values = member.state.values() if isinstance(member, Layer) else [member]
    return any(value.name.endswith((".weight", ".bias")) for value in values)


def _best_run(shapes: Sequence[int | None], layers: Sequence[int]) -> tuple[int, int, int] | None:
    """The start, period and count of the run that saves the most statements."""
    best, saved = None, 2 * MIN_PERIOD
    for period in range(MIN_PERIOD, min(MAX_PERIOD, len(shapes) // 2) + 1 if any(layers) else 0):
        start = 0
        for index in range(len(shapes) - period + 1):
            more = index + period < len(shapes)
            if more and shapes[index] is not None and shapes[index] == shapes[index + period]:
                continue
            count = (index - start) // period + 1
            if (count - 1) * period > saved and any(layers[start : start + period]):
                # Of the ways to cut the run into blocks, prefer one that starts with a layer.
                slack = range(start, start + (index - start) % period + 1)
                first = next((i for i in slack if layers[i]), start)
                best, saved = (first, period, count), (count - 1) * period
            start = index + 1
    return best
