"""Finding blocks that follow one another, in a graph whose names show no structure."""

from __future__ import annotations

import ast
import heapq
import itertools
from collections.abc import Hashable, Iterator, Sequence

import numpy as np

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
    names = (f"blocks{number if number > 1 else ''}" for number in itertools.count(1))
    for start, period, count in sorted(_runs(shapes, layers)):
        name = next(name for name in names if name not in taken)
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


def _runs(shapes: Sequence[int | None], layers: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """The start, period and count of each run. Those that save the most statements come first."""
    # A statement without a shape equals no other.
    codes = np.array([-1 - i if shape is None else shape for i, shape in enumerate(shapes)])
    queue: list[tuple[int, int, int, int]] = []

    def offer(period: int, first: int, last: int) -> None:
        """Queue each stretch within these bounds that equals what follows a period later."""
        equal = codes[first:last] == codes[first + period : last + period]
        edges = np.flatnonzero(np.diff(equal, prepend=False, append=False)).reshape(-1, 2) + first
        for start, end in edges[edges[:, 1] - edges[:, 0] >= period].tolist():
            saved = (end - start) // period * period
            if saved > 2 * MIN_PERIOD and any(layers[start : start + period]):
                heapq.heappush(queue, (-saved, period, start, end))

    for period in range(MIN_PERIOD, min(MAX_PERIOD, len(shapes) // 2) + 1 if any(layers) else 0):
        offer(period, 0, len(shapes) - period)
    while queue:
        _, period, start, end = heapq.heappop(queue)
        if (codes[start : end + period] < 0).any():  # A better run has taken a part of it.
            offer(period, start, end)
            continue
        more, slack = divmod(end - start, period)
        # Of the ways to cut the run into blocks, prefer one that starts with a layer.
        first = next((i for i in range(start, start + slack + 1) if layers[i]), start)
        taken = np.arange(first, first + period * (more + 1))
        codes[taken] = -1 - taken
        yield first, period, more + 1
