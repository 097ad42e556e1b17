"""Naming variables, and freeing each tensor at its last use."""

from __future__ import annotations

import ast
import builtins
import itertools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from onnxforge.core.graph import Node
from onnxforge.emit.layout import lay_out
from onnxforge.lower.program import (
    For,
    If,
    Simple,
    Statement,
    Variable,
    referent_of,
    variables_used,
)

GLOBALS = frozenset({
    "self", "torch", "nn", "F", "ops", "np", "math", "itertools", "Tensor", "NamedTuple", "Model",
    "Output",
})  # fmt: skip
RESERVED = GLOBALS | set(vars(builtins)) - {
    "input",
    "copyright",
    "credits",
    "exit",
    "license",
    "quit",
}
_GENERIC = re.compile(r"[xyz]\d*")


@dataclass(frozen=True)
class Origin:
    """What a statement of the source computes."""

    line: int
    """Counted from 0, within the body."""
    length: int
    nodes: Mapping[str, Sequence[Node]]
    """By the `state_dict` prefix of each instance of the class."""
    targets: Sequence[Variable]


@dataclass
class Scope:
    """Writes statements, knowing which names are in use and when each variable is read last.

    At its last use, a tensor's name is either rebound by that statement or deleted after it.
    """

    lines: list[str] = field(default_factory=list)
    origins: list[Origin] = field(default_factory=list)
    live: set[str] = field(default_factory=set)
    arguments: set[Variable] = field(default_factory=set)
    """The caller holds these, so deleting them would free nothing."""

    def write(self, block: Sequence[Statement], owned: Iterable[Variable], indent: int) -> None:
        """`owned` are the variables from outside that nothing reads after this block."""
        last = {v: i for i, statement in enumerate(block) for v in variables_used(statement)}
        dying: dict[int, list[Variable]] = {}

        def own(variables: Iterable[Variable], now: int) -> None:
            unread: list[Variable] = []
            for variable in variables:
                ending = last.get(variable, now)
                (dying.setdefault(ending, []) if ending > now else unread).append(variable)
            self._free(unread, indent)

        own(owned, -1)
        for position, statement in enumerate(block):
            ending = dying.pop(position, [])
            match statement:
                case Simple():
                    self._simple(statement, ending, indent)
                    own(() if statement.final else filter(None, statement.targets), position)
                case If():
                    self._branch(statement, ending, indent)
                    own(statement.results, position)
                case For():
                    self._loop(statement, indent)
                    self._free(ending, indent)

    def _simple(self, statement: Simple, ending: list[Variable], indent: int) -> None:
        self._resolve(statement)
        self.live -= {variable.name for variable in ending}
        # A name that says something passes on only to another form of the same tensor.
        is_same_thing = statement.final or (
            len({v for v in statement.reads if v.is_tensor}) == 1 and not statement.layers
        )
        spare = [v for v in ending if v.is_tensor and (is_same_thing or _GENERIC.fullmatch(v.name))]
        names = [self._bind(target, spare) if target else "_" for target in statement.targets]
        value = statement.value
        if statement.final:
            assert isinstance(value, ast.Tuple)
            changes = [(n, v) for n, v in zip(names, value.elts, strict=True) if not _is_name(v, n)]
            self._assign_together(statement, changes, indent)
        elif statement.returns:
            self._add(statement, "return ", value, "", indent)
            return
        elif not (len(names) == 1 and not statement.unpack and _is_name(value, names[0])):
            self._add(
                statement, f"{_targets(names, statement)} = " if names else "", value, "", indent
            )
        self._free([variable for variable in ending if variable.name not in names], indent)

    def _assign_together(
        self, statement: Simple, changes: list[tuple[str, ast.expr]], indent: int
    ) -> None:
        written: set[str] = set()
        independent = True
        for name, value in changes:
            independent &= written.isdisjoint(
                n.id for n in ast.walk(value) if isinstance(n, ast.Name)
            )
            written.add(name)
        if not independent:
            names, values = zip(*changes, strict=True)
            changes = [(", ".join(names), ast.Tuple(list(values)))]
        for name, value in changes:
            self._add(statement, f"{name} = ", value, "", indent)

    def _branch(self, statement: If, ending: list[Variable], indent: int) -> None:
        self._resolve(statement.test)
        before = set(self.live)
        start = len(self.lines)
        self._add(statement.test, "if ", statement.test.value, ":", indent)
        head = len(self.lines)
        self.write(statement.then, ending, indent + 4)
        if len(self.lines) == head:
            del self.lines[start:]
            negated = ast.UnaryOp(ast.Not(), statement.test.value)
            self.lines += lay_out("if ", negated, ":", indent)
        else:
            self.lines.append(" " * indent + "else:")
            start = len(self.lines) - 1
        head = len(self.lines)
        self.live = before
        self.write(statement.otherwise, ending, indent + 4)
        if len(self.lines) == head:
            del self.lines[start:]

    def _loop(self, statement: For, indent: int) -> None:
        head = statement.head
        self._resolve(head)
        names = [self._bind(target, []) if target else "_" for target in head.targets]
        self._add(head, f"for {_targets(names, head)} in ", head.value, ":", indent)
        start = len(self.lines)
        margin = " " * (indent + 4)
        if statement.going:
            self.lines += [f"{margin}if not {statement.going.name}:", f"{margin}    break"]
        self.write(statement.body, filter(None, head.targets), indent + 4)
        if len(self.lines) == start:
            self.lines.append(f"{margin}pass")

    def _add(
        self, statement: Simple, before: str, value: ast.expr, after: str, indent: int
    ) -> None:
        targets = [target for target in statement.targets if target]
        lines = lay_out(before, value, after, indent)
        self.origins.append(
            Origin(len(self.lines), len(lines), statement.nodes_by_instance, targets)
        )
        self.lines += lines

    def _resolve(self, statement: Simple) -> None:
        for name in statement.names:
            if isinstance(variable := referent_of(name), Variable):
                name.id = variable.name

    def _bind(self, variable: Variable, spare: list[Variable]) -> str:
        if not variable.name:
            names = self._candidates(variable, spare)
            variable.name = next(n for n in names if n not in self.live and n not in RESERVED)
        self.live.add(variable.name)
        return variable.name

    def _candidates(self, variable: Variable, spare: list[Variable]) -> Iterator[str]:
        if variable.is_tensor:
            freed = [other.name for other in spare]
            yield from (name for name in ("x", variable.hint) if name in freed)
            if not variable.hint:
                yield from freed
            yield from (variable.hint,) * bool(variable.hint and "x" in self.live)
            yield from ("x", "y", "z")
        stem = variable.hint or "x"
        yield stem
        # Starting from the count keeps the search short when thousands of names are in use.
        start = 2 if len(self.live) < 100 else len(self.live)
        yield from (f"{stem}{number}" for number in itertools.count(start))

    def _free(self, variables: list[Variable], indent: int) -> None:
        self.live -= {variable.name for variable in variables}
        names = [v.name for v in variables if v.is_tensor and v not in self.arguments]
        for start in range(0, len(names), 4):
            self.lines.append(f"{' ' * indent}del {', '.join(names[start : start + 4])}")


def _is_name(expression: ast.expr, name: str) -> bool:
    return isinstance(expression, ast.Name) and expression.id == name


def _targets(names: list[str], statement: Simple) -> str:
    return f"({names[0]},)" if statement.unpack and len(names) == 1 else ", ".join(names)
