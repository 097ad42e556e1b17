"""Statements that repeat for the items of lists are written as a loop."""

from __future__ import annotations

import ast
import itertools
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from onnxforge.lower.caching import LayerOf
from onnxforge.lower.expressions import (
    NONE,
    Attribute,
    Expression,
    Literal,
    Operation,
    call,
    find,
    map_leaves,
    tuple_of,
)
from onnxforge.lower.program import (
    Assign,
    Holds,
    Loop,
    Statement,
    Update,
    Variable,
    all_statements,
    rename,
)
from onnxforge.structure.sequences import container_at
from onnxforge.structure.shapes import Shaper
from onnxforge.structure.tree import Module, Reach, Steps

_PERIODS_TRIED = 4
_STARTS_TRIED = 12

Trip = Sequence[Statement]


def roll_loops(body: list[Statement], module: Module) -> None:
    uses = Counter(read for statement in all_statements(body) for read in statement.reads)
    inner = [block for statement in all_statements(body) for block in statement.blocks]
    for block in (*inner, body):
        if sum(bool(_items(statement)) for statement in block) > 1:
            _roll_block(block, module, uses)


def numbered_loop(
    block: list[Statement],
    calls: Sequence[Statement],
    index: Variable,
    module: Module,
    uses: Counter[Variable],
) -> Loop | None:
    """Write the calls of all of a list's items as a loop over `enumerate`, if they are alike."""
    first, second = block.index(calls[0]), block.index(calls[1])
    period, shapes = second - first, _shapes(block)
    for start in range(first, max(first - period, -1), -1):
        run = _longest_run(block, shapes, start, period, uses)
        if run and _covers_whole_lists(run, module):
            *before, loop = _loop(run, module, block[start + run.length :], uses, index)
            block[start : start + run.length] = [*before, loop]
            assert isinstance(loop, Loop)
            return loop
    return None


@dataclass(frozen=True)
class _Item:
    """A `Reach` through a list: the way to the list, the index, and the way on."""

    steps: Steps
    index: int
    rest: Steps


def _item(reach: Reach) -> _Item | None:
    for depth, step in enumerate(reach.steps):
        if isinstance(step, int):
            return _Item(reach.steps[:depth], step, reach.steps[depth + 1 :])
    return None


def _items(statement: Statement) -> list[_Item]:
    return [item for reach in statement.find(Reach) if (item := _item(reach))]


class _AnyItem(Shaper):
    """Sees what a statement does, but not to which variables, nor with which item of a list."""

    def expression(self, expression: Expression) -> Hashable:
        if isinstance(expression, Reach) and (item := _item(expression)):
            return item.steps, item.rest
        if isinstance(expression, LayerOf):
            return LayerOf
        return 0 if isinstance(expression, Variable) else super().expression(expression)

    def variable(self, variable: Variable) -> int:
        return 0


@dataclass(frozen=True)
class _Run:
    start: int
    trips: Sequence[Trip]
    carried: dict[int, Variable]
    """What each trip hands to the next, by its place among the trip's variables, and its start."""

    @property
    def length(self) -> int:
        return sum(map(len, self.trips))


def _shapes(block: Sequence[Statement]) -> list[Hashable]:
    shaper = _AnyItem(any_numbers=False)
    return [shaper.statement(each) if isinstance(each, Assign) else each for each in block]


def _roll_block(block: list[Statement], module: Module, uses: Counter[Variable]) -> None:
    shapes = _shapes(block)
    places: dict[Hashable, list[int]] = defaultdict(list)
    for position, shape in enumerate(shapes):
        places[shape].append(position)
    rolled: list[Statement] = []
    done = 0
    for anchor, statement in enumerate(block):
        if anchor < done or not _items(statement):
            continue
        later = (place for place in places[shapes[anchor]] if place > anchor)
        periods = [place - anchor for place in itertools.islice(later, _PERIODS_TRIED)]
        runs = (
            run
            for period in periods
            for start in range(anchor, max(anchor - min(period, _STARTS_TRIED), done - 1), -1)
            if (run := _longest_run(block, shapes, start, period, uses))
        )
        best = max(runs, key=lambda run: run.length - len(run.trips[0]), default=None)
        if best and (len(best.trips) > 2 or _covers_whole_lists(best, module)):
            rolled += block[done : best.start]
            done = best.start + best.length
            rolled += _loop(best, module, block[done:], uses)
    block[:] = rolled + block[done:]


def _longest_run(
    block: Sequence[Statement],
    shapes: Sequence[Hashable],
    start: int,
    period: int,
    uses: Counter[Variable],
) -> _Run | None:
    trips = [block[start : start + period]]
    for begin in range(start + period, len(block), period):
        trip = block[begin : begin + period]
        if shapes[begin : begin + period] != shapes[start : start + period]:
            break
        if len(trips) > 1 and not _continues(trips, trip):
            break
        trips.append(trip)
        # A trip whose variables are read further on must be the last.
        if not _is_read_only_in(trips[-2], trips[-2:], uses):
            trips.pop()
            break
    carried = _carried(trips[0], trips[1]) if len(trips) > 1 else None
    if carried is None or not any(_strides(trips[0], trips[1])) or not _cache_keeps_step(trips):
        return None
    inside = Counter(_reads(trips[-1]))
    escaping = [slot for slot, v in enumerate(_defined(trips[-1])) if uses[v] > inside[v]]
    return _Run(start, trips, carried) if carried.keys() >= set(escaping) else None


def _cache_keeps_step(trips: Sequence[Trip]) -> bool:
    """Whether each trip takes, in a statement of its own, the part of the cache for its item."""
    for trip in trips:
        indices = {item.index for statement in trip for item in _items(statement)}
        for statement in trip:
            for part in find(LayerOf, statement.value):
                if part is not statement.value or indices != {part.number}:
                    return False
    return True


def _reads(trip: Trip) -> list[Variable]:
    return [read for statement in trip for read in statement.reads]


def _defined(trip: Trip) -> list[Variable]:
    return [target for statement in trip for target in statement.defines]


def _sources(trip: Trip, before: Trip) -> list[Hashable]:
    """Where each variable that a trip reads comes from."""
    known: dict[Variable, Hashable] = {v: ("before", n) for n, v in enumerate(_defined(before))}
    known |= {variable: ("own", slot) for slot, variable in enumerate(_defined(trip))}
    return [known.get(read, read) for read in _reads(trip)]


def _strides(before: Trip, trip: Trip) -> list[int]:
    old, new = ([item for s in each for item in _items(s)] for each in (before, trip))
    return [after.index - first.index for first, after in zip(old, new, strict=True)]


def _continues(trips: Sequence[Trip], trip: Trip) -> bool:
    same_flow = _sources(trip, trips[-1]) == _sources(trips[1], trips[0])
    return same_flow and _strides(trips[-1], trip) == _strides(trips[0], trips[1])


def _is_read_only_in(trip: Trip, readers: Sequence[Trip], uses: Counter[Variable]) -> bool:
    inside = Counter(read for reader in readers for read in _reads(reader))
    return all(uses[variable] == inside[variable] for variable in _defined(trip))


def _carried(first: Trip, second: Trip) -> dict[int, Variable] | None:
    """None if the first trip reads something else than the second."""
    carried: dict[int, Variable] = {}
    for early, late in zip(_sources(first, ()), _sources(second, first), strict=True):
        match late:
            case ("before", int(slot)) if isinstance(early, Variable):
                if carried.setdefault(slot, early) is not early:
                    return None
            case _ if early != late:
                return None
    return carried


def _covers_whole_lists(run: _Run, module: Module) -> bool:
    items = [item for statement in run.trips[0] for item in _items(statement)]
    return all(
        item.index == 0
        and stride == 1
        and container_at(module, item.steps).length == len(run.trips)
        for item, stride in zip(items, _strides(*run.trips[:2]), strict=True)
    )


def _loop(
    run: _Run,
    module: Module,
    later: list[Statement],
    uses: Counter[Variable],
    index: Variable | None = None,
) -> list[Statement]:
    """`index` is a variable that must hold the number of the trip."""
    first, results = run.trips[0], _defined(run.trips[-1])
    state = {slot: results[slot].twin() for slot in run.carried}
    for slot, variable in state.items():
        variable.is_state = True
        variable.hint = variable.hint or ("" if variable.is_activation else run.carried[slot].hint)
        uses[variable] = uses[results[slot]] + 1
    rename(later, {results[slot]: variable for slot, variable in state.items()})
    parts = [statement for statement in first if isinstance(statement.value, LayerOf)]
    counts = {part.count for statement in parts for part in find(LayerOf, statement.value)}
    is_whole = _covers_whole_lists(run, module)
    if index:
        loop, reaches = _over_numbered_items(run, index)
    elif is_whole and counts <= {len(run.trips)}:
        loop, reaches = _over_items(run, parts)
    else:
        loop, reaches = _over_indices(run, parts, module)
    sources = iter(_sources(run.trips[1], first))

    def in_loop(leaf: Expression) -> Expression:
        if isinstance(leaf, Variable):
            source = next(sources)
            is_carried = isinstance(source, tuple) and source[0] == "before"
            return state[source[1]] if isinstance(source, tuple) and is_carried else leaf
        return next(reaches) if isinstance(leaf, Reach) and _item(leaf) else leaf

    for statement, *repeats in zip(*run.trips, strict=True):
        statement.value = map_leaves(statement.value, in_loop)
        statement.nodes = [node for each in (statement, *repeats) for node in each.nodes]
    for part in parts:
        if part.targets[0] not in loop.targets:
            number = next(filter(None, loop.targets))
            part.value = Operation(ast.Subscript, (part.value.parts[0], number))
    updates = tuple_of(_defined(first)[slot] for slot in state)
    steps = [each for each in first if not set(each.defines) & set(loop.targets)]
    loop.body = [*steps, *[Update(updates, [*state.values()])] * bool(state)]
    return [*(Assign(run.carried[slot], [variable]) for slot, variable in state.items()), loop]


def _over_items(run: _Run, parts: Sequence[Statement]) -> tuple[Loop, Iterator[Expression]]:
    items = [item for statement in run.trips[0] for item in _items(statement)]
    lists = dict.fromkeys(item.steps for item in items)
    variables = {steps: Variable(_singular(steps, len(lists)), Holds.MODULE) for steps in lists}
    reaches = iter([_further(variables[item.steps], item.rest) for item in items])
    if len(lists) == 1 and not parts:
        return Loop(Reach(items[0].steps), [*variables.values()]), reaches
    caches = [part.value.parts[0] for part in parts]
    targets = [*variables.values(), *(part.targets[0] for part in parts)]
    zipped = call("zip", *map(Reach, lists), *caches, strict=Literal(True))
    return Loop(zipped, targets, unpack=True), reaches


def _over_numbered_items(run: _Run, index: Variable) -> tuple[Loop, Iterator[Expression]]:
    """The first list is enumerated, and any other is indexed."""
    items = [item for statement in run.trips[0] for item in _items(statement)]
    steps = items[0].steps
    layer = Variable(_singular(steps, 1), Holds.MODULE)
    owners = [
        layer if item.steps == steps else Operation(ast.Subscript, (Reach(item.steps), index))
        for item in items
    ]
    reaches = (_further(owner, item.rest) for owner, item in zip(owners, items, strict=True))
    return Loop(call("enumerate", Reach(steps)), [index, layer], unpack=True), reaches


def _over_indices(
    run: _Run, parts: Sequence[Statement], module: Module
) -> tuple[Loop, Iterator[Expression]]:
    items = [item for statement in run.trips[0] for item in _items(statement)]
    lines = list(zip((item.index for item in items), _strides(*run.trips[:2]), strict=True))
    index, count = Variable("index", Holds.NUMBER), len(run.trips)
    positions: list[Expression]
    is_slice = len({item.steps for item in items}) == 1 and set(lines) == {(items[0].index, 1)}
    if is_slice and not parts:
        return _over_slice(items, count, container_at(module, items[0].steps).length)
    if len(set(lines)) == 1:
        first, stride = lines[0]
        bounds = [first, first + stride * (count - 1) + (1 if stride > 0 else -1), stride]
        bounds = bounds if stride != 1 else bounds[:2] if first else bounds[1:2]
        positions = [index] * len(items)
    else:
        bounds, positions = [count], [_affine(index, first, stride) for first, stride in lines]
    reaches = [
        _further(Operation(ast.Subscript, (Reach(item.steps), position)), item.rest)
        for item, position in zip(items, positions, strict=True)
    ]
    return Loop(call("range", *map(Literal, bounds)), [index]), iter(reaches)


def _over_slice(
    items: Sequence[_Item], count: int, length: int
) -> tuple[Loop, Iterator[Expression]]:
    steps, start = items[0].steps, items[0].index
    layer = Variable("layer", Holds.MODULE)
    end = Literal(start + count) if start + count < length else NONE
    bounds = Operation(ast.Slice, (Literal(start or None), end, NONE))
    reaches = iter([_further(layer, item.rest) for item in items])
    return Loop(Operation(ast.Subscript, (Reach(steps), bounds)), [layer]), reaches


def _affine(index: Variable, first: int, stride: int) -> Expression:
    if not stride:
        return Literal(first)
    step = index if abs(stride) == 1 else Operation(ast.Mult, (Literal(abs(stride)), index))
    if stride < 0:
        return Operation(ast.Sub, (Literal(first), step))
    return Operation(ast.Add, (step, Literal(first))) if first else step


def _further(owner: Expression, steps: Steps) -> Expression:
    for step in steps:
        is_name = isinstance(step, str) and step.isidentifier()
        owner = (
            Attribute(owner, str(step))
            if is_name
            else Operation(ast.Subscript, (owner, Literal(step)))
        )
    return owner


def _singular(steps: Steps, lists: int) -> str:
    """The item of `self.blocks` is a `block`."""
    words = [word for word in str(steps[-1]).lower().split("_") if not word[:1].isdigit()]
    if lists > 1 and len(words) > 1:
        words = [word for word in words if word != "layers"]
    name = "_".join(word.removesuffix("s") if len(word) > 3 else word for word in words)
    name = name.rstrip("0123456789")
    return name if len(name) > 2 else "layer"
