"""Writing the statements of one function: naming variables, and freeing large tensors."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from onnxforge.emit.layout import lay_out
from onnxforge.emit.naming import (
    PLAIN,
    RESERVED,
    is_same_kind,
    number_names,
    outer_names,
    same_thing,
    tensor_names,
)
from onnxforge.emit.printing import Printer
from onnxforge.lower.expressions import Call, Expression, Name, Operation, find, tuple_of
from onnxforge.lower.program import (
    Branch,
    Loop,
    Return,
    Statement,
    Trace,
    Update,
    Variable,
    variables_used,
)

_LEAST_FREED = 2**14
"""A tensor of fewer elements is not worth a `del`."""
_SOON = 2
"""Nothing is deleted if the function returns within so many statements."""
_CUTTING = ("split", "chunk", "unbind")
_NAMES_PER_DEL = 4
_MAX_NAMES_TRIED = 40


@dataclass(frozen=True)
class Origin:
    """What a statement of the source computes."""

    line: int
    """Counted from 0, within the body."""
    length: int
    traces: Mapping[str, Trace]
    """By the `state_dict` prefix of each instance of the class."""
    names: Sequence[str] | None
    """The variables that it sets to the values of a trace. None if it returns them."""


class Scope:
    """Knows which names are in use, and when each variable is read last.

    At its last use, a tensor's name is either rebound by that statement or deleted after it.
    """

    def __init__(
        self, parameters: Mapping[Variable, str], used: set[Name], *, is_root: bool
    ) -> None:
        self.is_root = is_root
        self.lines: list[str] = []
        self.origins: list[Origin] = []
        self.names = dict(parameters)
        self.live = set(parameters.values())
        self.parameters = set(parameters)
        self.borrowed = set(parameters)
        """A caller or a list holds these, so deleting them would free nothing."""
        self.next_states: dict[Variable, Variable] = {}
        self.upcoming: Sequence[Statement] = []
        """The next few statements after the branch that is being written."""
        self.printer = Printer(self.names.__getitem__, used)

    def write(self, block: Sequence[Statement], owned: Iterable[Variable], indent: int) -> None:
        """`owned` are the variables from outside that nothing reads after this block."""
        last = {v: i for i, statement in enumerate(block) for v in variables_used(statement)}
        dying: dict[int, list[Variable]] = {}
        owned = list(owned)
        for variable in owned:
            dying.setdefault(last.get(variable, -1), []).append(variable)
        afterwards = self.upcoming
        self._free(dying.pop(-1, []), [*block[:_SOON], *afterwards], indent)
        for position, statement in enumerate(block):
            following = [*block[position + 1 : position + 1 + _SOON], *afterwards]
            self.upcoming = following if isinstance(statement, Branch) else []
            ending = self._statement(statement, dying.pop(position, []), indent)
            for variable in statement.defines:
                is_read = last.get(variable, position) > position
                (dying.setdefault(last[variable], []) if is_read else ending).append(variable)
            self._free(ending, following, indent)
        self.upcoming = afterwards

    def _statement(
        self, statement: Statement, ending: list[Variable], indent: int
    ) -> list[Variable]:
        """Gives the variables that are still to be freed."""
        match statement:
            case Return():
                self._add(statement, "return ", statement.value, indent, None)
                return []
            case Branch():
                self._branch(statement, ending, indent)
                return []
            case Loop():
                self._loop(statement, indent)
                return ending
        self.live -= {self.names[variable] for variable in ending}
        if isinstance(statement, Update):
            names = self._update(statement, ending, indent)
            ending = [each for each in ending if each not in statement.value.parts]
        else:
            names = self._assign(statement, ending, indent)
        if not statement.targets:  # It has put its operands into a list or a cache.
            return []
        if isinstance(statement.value, Call) and statement.value.name in _CUTTING:
            return []  # The parts keep the whole alive.
        return [variable for variable in ending if self.names[variable] not in names]

    def _assign(self, statement: Statement, ending: list[Variable], indent: int) -> list[str]:
        names = [self._bind(target, statement, ending) for target in statement.targets]
        if statement.unpack or names != [self._name_if_variable(statement.value)]:
            before = f"{_targets(names, statement)} = " if names else ""
            self._add(statement, before, statement.value, indent, names)
        return names

    def _update(self, statement: Update, ending: list[Variable], indent: int) -> list[str]:
        pairs = list(zip(statement.targets, statement.value.parts, strict=True))
        # A result takes the name of the variable that it is, so that no line is needed.
        for target, value in sorted(pairs, key=lambda pair: not isinstance(pair[1], Variable)):
            self._bind(target, Update(value), ending)
        names = [self.names[target] for target in statement.targets if target]
        changes = [
            (name, value)
            for name, value in zip(names, statement.value.parts, strict=True)
            if name != self._name_if_variable(value)
        ]
        if self._read_one_another(changes):
            together = ", ".join(name for name, _ in changes)
            changes = [(together, tuple_of(value for _, value in changes))]
        for number, (name, value) in enumerate(changes, start=1):
            self._add(statement, f"{name} = ", value, indent, names * (number == len(changes)))
        return names

    def _read_one_another(self, changes: Sequence[tuple[str, Expression]]) -> bool:
        written: set[str] = set()
        for name, value in changes:
            if any(self.names[read] in written for read in find(Variable, value)):
                return True
            written.add(name)
        return False

    def _branch(self, statement: Branch, ending: list[Variable], indent: int) -> None:
        self._keep_names_of_bypassed(statement, ending)
        before = set(self.live)
        start, origins = len(self.lines), len(self.origins)
        self._add(statement, "if ", statement.value, indent, [], ":")
        if self._wrote(statement.then, ending, indent + 4):
            start, origins = len(self.lines), len(self.origins)
            self.lines.append(" " * indent + "else:")
        else:
            del self.lines[start:], self.origins[origins:]
            self._add(statement, "if ", Operation(ast.Not, (statement.value,)), indent, [], ":")
        self.live = before
        if not self._wrote(statement.otherwise, ending, indent + 4):
            del self.lines[start:], self.origins[origins:]

    def _keep_names_of_bypassed(self, statement: Branch, ending: list[Variable]) -> None:
        """The result of an optional step has the name of what it replaces, and needs no `else`."""
        match statement.otherwise:
            case [Update(Operation(_, (Variable() as source,)), [Variable() as target])]:
                if source in ending:
                    self.names.setdefault(target, self.names[source])

    def _loop(self, statement: Loop, indent: int) -> None:
        going = statement.going
        if going and not statement.targets:
            self._add(statement, "while ", going, indent, [], ":")
            start = len(self.lines)
        else:
            names = [self._bind(target, statement, []) for target in statement.targets]
            before = f"for {_targets(names, statement)} in "
            self._add(statement, before, statement.value, indent, [], ":")
            start = len(self.lines)
            if going:
                margin = " " * (indent + 4)
                self.lines += [f"{margin}if not {self.names[going]}:", f"{margin}    break"]
        # The state is set again at the end of a trip, so its names are free after their last use.
        read = {going, *(v for inner in statement.body for v in variables_used(inner))}
        items = [*filter(None, statement.targets)]
        self.borrowed.update(items)
        self.next_states |= statement.next_state
        self.write(statement.body, [*items, *(v for v in statement.state if v in read)], indent + 4)
        if len(self.lines) == start:
            self.lines.append(f"{' ' * (indent + 4)}pass")

    def _wrote(self, block: Sequence[Statement], owned: Iterable[Variable], indent: int) -> bool:
        start = len(self.lines)
        self.write(block, owned, indent)
        return len(self.lines) > start

    def _add(
        self,
        statement: Statement,
        before: str,
        value: Expression,
        indent: int,
        names: Sequence[str] | None,
        after: str = "",
    ) -> None:
        lines = lay_out(before, self.printer.tree(value), after, indent)
        self.origins.append(Origin(len(self.lines), len(lines), statement.traces, names))
        self.lines += lines

    def _name_if_variable(self, expression: Expression) -> str | None:
        return self.names[expression] if isinstance(expression, Variable) else None

    def _bind(self, variable: Variable | None, statement: Statement, ending: list[Variable]) -> str:
        if variable is None:
            return "_"
        if variable not in self.names:
            self.names[variable] = self._first_free(self._candidates(variable, statement, ending))
        self.live.add(self.names[variable])
        return self.names[variable]

    def _first_free(self, candidates: Iterator[str]) -> str:
        for tried, name in enumerate(candidates):
            # Going on from the count keeps the search short when thousands of names are in use.
            if tried > _MAX_NAMES_TRIED:
                name = f"{name.rstrip('0123456789')}{len(self.names) + tried}"
            if name not in self.live and name not in RESERVED:
                return name
        raise AssertionError("the candidates never end")

    def _candidates(
        self, variable: Variable, statement: Statement, ending: list[Variable]
    ) -> Iterator[str]:
        if self.is_root and variable.is_activation:  # An input's name is for that input alone.
            ending = [each for each in ending if each not in self.parameters or each.hint in PLAIN]
        if variable in self.next_states:
            yield self.names[self.next_states[variable]]
        alias = statement.value if not statement.unpack else None
        if isinstance(alias, Variable) and alias in ending:
            yield self.names[alias]
        if not variable.is_tensor:
            yield from number_names(variable, statement, self.names)
        if variable.is_numbered or self.is_root:
            yield from outer_names(variable, is_root=self.is_root)
        if variable.is_role:
            yield variable.hint
        freed = [self.names[other] for other in ending if other.is_tensor]
        if variable.is_activation and "x" in freed:
            yield "x"
        # A name that says something passes on only to another form of the same tensor.
        source = same_thing(statement, variable)
        if source in ending and source and not variable.hint and is_same_kind(source, variable):
            yield self.names[source]
        if variable.is_activation and not variable.hint:
            yield from (name for name in freed if name in PLAIN)
        yield from tensor_names(variable, statement.value, has_x="x" in self.live)

    def _free(self, variables: list[Variable], following: Sequence[Statement], indent: int) -> None:
        self.live -= {self.names[variable] for variable in variables}
        work = [statement for statement in following if not isinstance(statement, Update)]
        if any(isinstance(statement, Return) for statement in work[:_SOON]):
            return
        names = [self.names[v] for v in variables if _is_large(v) and v not in self.borrowed]
        for start in range(0, len(names), _NAMES_PER_DEL):
            self.lines.append(
                f"{' ' * indent}del {', '.join(names[start : start + _NAMES_PER_DEL])}"
            )


def _is_large(variable: Variable) -> bool:
    size = variable.value.fixed_size if variable.value else None
    return variable.is_activation if size is None else size >= _LEAST_FREED


def _targets(names: list[str], statement: Statement) -> str:
    return f"({names[0]},)" if statement.unpack and len(names) == 1 else ", ".join(names)
