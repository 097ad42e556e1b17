"""Cutting a program into blocks, each the `forward` of one module."""

from __future__ import annotations

import ast
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from onnxforge.core.tensor_name import Path
from onnxforge.lower.program import (
    If,
    Layer,
    Simple,
    Statement,
    Variable,
    drop_unused,
    head_of,
    reference,
    referent_of,
    simple_statements,
    variables_defined,
    variables_used,
)
from onnxforge.structure.placement import Placement, members_of


@dataclass(eq=False)
class Block:
    """One instance of a module of our own."""

    path: Path
    inputs: list[Variable]
    body: list[Statement]
    children: dict[Layer, Block] = field(default_factory=dict)

    def walk(self) -> Iterator[Block]:
        """The blocks inside this one, and then this one."""
        for child in self.children.values():
            yield from child.walk()
        yield self


class Cutter:
    def __init__(self, placement: Placement) -> None:
        self.placement = placement
        self.modules = set(placement.statements.values())
        self.modules |= {
            path[:end]
            for path in list(self.modules)
            for end in range(1, len(path))
            if not path[end].isdecimal()
        }

    def cut(self, block: Block) -> Block:
        """Replace each unbroken run of a submodule's statements by a call."""
        runs = [
            (path, list(group))
            for path, group in itertools.groupby(block.body, lambda s: self._child(block.path, s))
        ]
        counts = Counter(path for path, _ in runs)
        if broken := {path for path, count in counts.items() if path and count > 1}:
            # Such a module keeps its members, and the modules inside it get their turn.
            self.modules -= broken
            return self.cut(block)
        needed: set[Variable] = set()
        pieces: list[list[Statement]] = []
        for path, run in reversed(runs):
            pieces.append(self._call(block, path, run, needed) if path else run)
            drop_unused(pieces[-1], needed)
        block.body = [statement for piece in reversed(pieces) for statement in piece]
        block.children = dict(reversed(block.children.items()))
        return block

    def _child(self, path: Path, statement: Statement) -> Path | None:
        scope = self.placement.statements.get(statement, path)
        prefixes = (scope[:end] for end in range(len(path) + 1, len(scope) + 1))
        return next((prefix for prefix in prefixes if prefix in self.modules), None)

    def _call(
        self, parent: Block, path: Path, run: list[Statement], needed: set[Variable]
    ) -> list[Statement]:
        drop_unused(run, set(needed))
        is_function = path in self.placement.functions
        before, body = ([], list(run)) if is_function else _hoisted(run, needed)
        outputs = [v for statement in body for v in variables_defined(statement) if v in needed]
        if not outputs or not (is_function or any(map(members_of, body))):
            return run
        results = [reference(variable) for variable in outputs]
        body.append(
            Simple(results[0] if len(results) == 1 else ast.Tuple([*results]), returns=True)
        )
        body = _with_own_context(body, self.placement.statements)
        arguments = sorted(_free_variables(body), key=_argument_order)
        inputs = [variable.twin() for variable in arguments]
        _substitute(
            body, dict(zip(arguments, inputs, strict=True)) | {v: v.twin() for v in outputs}
        )
        layer = Layer(ast.Name("_"), {})
        self.placement.members[layer] = path
        parent.children[layer] = self.cut(Block(path, inputs, body))
        call = ast.Call(reference(layer), [reference(variable) for variable in arguments], [])
        return [*before, Simple(call, list(outputs), unpack=len(outputs) > 1)]


def _hoisted(
    run: Sequence[Statement], needed: set[Variable]
) -> tuple[list[Statement], list[Statement]]:
    """Split off what a block computes for later ones from outer values alone, such as a mask."""
    inner: set[Variable] = set()
    movable = []
    for statement in run:
        plain = isinstance(statement, Simple) and statement.targets and not members_of(statement)
        if (
            plain
            and not head_of(statement).starts_loop
            and inner.isdisjoint(variables_used(statement))
        ):
            movable.append(statement)
        else:
            inner.update(variables_defined(statement))
    drop_unused(movable, set(needed))
    moved = set(movable)
    return movable, [statement for statement in run if statement not in moved]


def _free_variables(body: Sequence[Statement]) -> list[Variable]:
    own = {target for part in simple_statements(list(body)) for target in part.targets}
    used = (variable for statement in body for variable in variables_used(statement))
    return [variable for variable in dict.fromkeys(used) if variable not in own]


def _with_own_context(body: list[Statement], scopes: dict[Statement, Path]) -> list[Statement]:
    """Read sizes, device and dtype from the block's own tensors, so that nobody passes them."""
    free = _free_variables(body)
    wanted = {variable.serial: variable for variable in free if not variable.is_tensor}
    local: dict[Variable, Variable] = {}

    def readings(tensors: Iterable[Variable]) -> Iterator[Simple]:
        for tensor in tensors:
            for fact, how in tensor.facts:
                if variable := wanted.pop(fact.serial, None):
                    local[variable] = variable.twin()
                    yield Simple.reading(local[variable], tensor, how)

    result: list[Statement] = [*readings(sorted(free, key=_argument_order))]
    for statement in body:
        for variable in variables_used(statement):
            wanted.pop(variable.serial, None)
        result.append(statement)
        for reading in readings(variables_defined(statement)):
            result.append(reading)
            scopes[reading] = scopes.get(statement, ())
    _substitute(result, local)
    return result


def _argument_order(variable: Variable) -> int:
    """Activations come first and numbers last. Otherwise the order is that of first use."""
    return 0 if variable.value is not None and variable.value.is_float else 2 - variable.is_tensor


def _substitute(body: list[Statement], twins: dict[Variable, Variable]) -> None:
    for statement in body:
        if isinstance(statement, If):
            statement.results = [twins.get(variable, variable) for variable in statement.results]
    for part in simple_statements(body):
        part.targets = [target and twins.get(target, target) for target in part.targets]
        for name in part.names:
            if isinstance(variable := referent_of(name), Variable) and variable in twins:
                name.referent = twins[variable]  # type: ignore[attr-defined]
