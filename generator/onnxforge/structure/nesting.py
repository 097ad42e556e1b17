"""Choosing the calls that become functions, and moving their statements into those."""

from __future__ import annotations

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from onnxforge.core.graph import Value
from onnxforge.core.tensor_name import Path, common_prefix, is_index, is_within, prefixes
from onnxforge.lower.expressions import Call, Expression, map_leaves
from onnxforge.lower.program import (
    Assign,
    Branch,
    Layer,
    Program,
    Statement,
    Stored,
    Variable,
    all_statements,
)
from onnxforge.modules.calls import ModuleCall, Modules
from onnxforge.structure.paths import Paths, has_key
from onnxforge.structure.tree import Function

_LEAST_WITHOUT_MEMBERS = 4
"""A module that owns nothing is a class only if it has this many statements."""
_LARGEST_FRAGMENT = 2
_MAX_METHODS = 4
_LARGEST_COPIED = 2**12


def nest(program: Program, paths: Paths, modules: Modules) -> Function:
    root = Function((), parameters=program.inputs, is_root=True)
    nesting = _Nesting(_chosen_calls(program.body, paths, modules), paths, _tables(program.body))
    nesting.fill(root.body, program.body, [_Level(root, root.body)], "")
    return root


def _chosen_calls(body: Sequence[Statement], paths: Paths, modules: Modules) -> set[ModuleCall]:
    work: dict[ModuleCall, list[object]] = defaultdict(list)
    for statement in all_statements(body):
        for call in statement.call.stack if statement.call and statement.nodes else ():
            work[call].append(statement.nodes[0].key)
    everything = [*paths.values(), *modules.functions, *(call.path for call in work)]
    lists = {path[:-1] for each in everything for path in prefixes(each) if is_index(path[-1])}
    owners = {owner for path in paths.values() for owner in prefixes(path[:-1])}
    layers = {path for member, path in paths.items() if isinstance(member, Layer)}
    calls: dict[Path, list[ModuleCall]] = defaultdict(list)
    for call, operators in work.items():
        path = call.path
        if path in lists or not layers.isdisjoint(prefixes(path)):
            continue
        if path in owners or path in modules.functions or len(operators) >= _LEAST_WITHOUT_MEMBERS:
            calls[path].append(call)
    chosen = {call for group in calls.values() for call in _whole_calls(group, work)}
    return chosen - _passing_on(chosen, work, owners | modules.functions)


def _whole_calls(calls: list[ModuleCall], work: dict[ModuleCall, list[object]]) -> list[ModuleCall]:
    """Where a module's calls differ, the caller takes over the small ones, or else all."""
    if len({tuple(work[call]) for call in calls}) == 1:
        return calls
    large = [call for call in calls if len(work[call]) > _LARGEST_FRAGMENT]
    return large if len({tuple(work[call]) for call in large}) <= _MAX_METHODS else []


def _passing_on(
    chosen: set[ModuleCall], work: dict[ModuleCall, list[object]], needed: set[Path]
) -> set[ModuleCall]:
    """The calls that do nothing but make another, where no key needs their module."""
    return {
        outer
        for call in chosen
        for outer in call.stack[:-1]
        if len(work[outer]) == len(work[call]) and outer.path not in needed
    }


@dataclass(frozen=True)
class _Table:
    """A large buffer that several items of a list read."""

    owner: Path
    """The scope of that list."""
    is_for_all: bool


def _tables(body: Sequence[Statement]) -> dict[Value, _Table]:
    readers: dict[Value, set[Path]] = defaultdict(set)
    scopes = {statement.call.path for statement in all_statements(body) if statement.call}
    for statement in all_statements(body):
        for table in (stored.value for stored in statement.find(Stored)):
            if statement.call and not table.is_weight and (table.fixed_size or 0) > _LARGEST_COPIED:
                readers[table].add(statement.call.path)
    tables = {}
    for table, reading in readers.items():
        owner = common_prefix(reading)
        if all(items := {_item_of(owner, scope) for scope in reading}):
            everyone = {_item_of(owner, scope) for scope in scopes} - {""}
            tables[table] = _Table(owner, is_for_all=items == everyone)
    return tables


def _item_of(owner: Path, scope: Path) -> str:
    """The number of the list's item that a scope is in. Empty if it is in none."""
    is_inside = len(scope) > len(owner) and is_within(scope, owner)
    return scope[len(owner)] if is_inside and is_index(scope[len(owner)]) else ""


@dataclass
class _Level:
    function: Function
    block: list[Statement]
    """The block of that function which is being filled."""


class _Nesting:
    def __init__(self, chosen: set[ModuleCall], paths: Paths, tables: dict[Value, _Table]) -> None:
        self.chosen = chosen
        self.tables = tables
        self.paths = paths
        self.stacks: dict[ModuleCall | None, list[ModuleCall]] = {None: []}
        self.handed_down: dict[tuple[Value, Function], Variable] = {}
        self.tables_read: Counter[Function] = Counter()

    def fill(
        self,
        block: list[Statement],
        statements: Iterable[Statement],
        levels: list[_Level],
        condition: str,
    ) -> None:
        depth = len(levels) - 1
        levels = [*levels[:-1], _Level(levels[-1].function, block)]
        for calls, run in itertools.groupby(statements, lambda s: self.stack(s)[depth : depth + 1]):
            if calls:
                function = Function(calls[0].path, condition=condition)
                self.fill(function.body, run, [*levels, _Level(function, function.body)], condition)
                block.append(Assign(Call(function)))
                continue
            for statement in run:
                self.take_weights_from_owners(statement, levels)
                self.fill_blocks(statement, levels, condition)
                block.append(statement)

    def fill_blocks(self, statement: Statement, levels: list[_Level], condition: str) -> None:
        for block in statement.blocks:
            inner, block[:] = list(block), []
            is_taken = isinstance(statement, Branch) and block is statement.then
            hints = [read.hint for read in statement.reads if read.hint] if is_taken else []
            self.fill(block, inner, levels, hints[0] if hints else condition)

    def stack(self, statement: Statement) -> list[ModuleCall]:
        call = statement.call
        if call not in self.stacks:
            assert call is not None
            self.stacks[call] = [each for each in call.stack if each in self.chosen]
        return self.stacks[call]

    def owner_of(self, tensor: Value) -> Path | None:
        if tensor.is_weight and has_key(tensor):
            return self.paths[tensor][:-1]
        return self.tables[tensor].owner if tensor in self.tables else None

    def take_weights_from_owners(self, statement: Statement, levels: list[_Level]) -> None:
        """A weight that another module owns keeps its key, and comes as an argument."""

        def handed_down(leaf: Expression) -> Expression:
            owner = self.owner_of(leaf.value) if isinstance(leaf, Stored) else None
            if owner is None or not isinstance(leaf, Stored):
                return leaf
            depth = sum(is_within(owner, level.function.path) for level in levels)
            if depth == len(levels):
                return leaf
            return self.argument_for(leaf, levels[depth - 1], levels[depth].function)

        if len(levels) > 1 and statement.find(Stored):
            statement.value = map_leaves(statement.value, handed_down)

    def argument_for(self, tensor: Stored, caller: _Level, function: Function) -> Variable:
        """A table that only some layers take is one variable, by which their calls then differ."""
        table = self.tables.get(tensor.value)
        is_read_once = table is not None and not table.is_for_all
        key = (tensor.value, caller.function if is_read_once else function)
        if key not in self.handed_down:
            self.handed_down[key] = Variable(_hint(self.paths[tensor.value]), value=tensor.value)
            reading = Assign(tensor, [self.handed_down[key]])
            if is_read_once:
                caller.function.body.insert(self.tables_read[caller.function], reading)
                self.tables_read[caller.function] += 1
            else:
                caller.block.append(reading)
        return self.handed_down[key]


def _hint(path: Path) -> str:
    is_of_layer = path[-1] == "weight" and path[1:] and not is_index(path[-2])
    return path[-2] if is_of_layer else re.sub("_(cache|table)(?=_|$)", "", path[-1])
