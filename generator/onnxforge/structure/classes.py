"""One class from the instances of a kind: its arguments, its `__init__` and its methods."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from onnxforge.core.graph import Value
from onnxforge.core.types import DType
from onnxforge.lower.expressions import (
    NONE,
    Attribute,
    Call,
    Expression,
    Literal,
    Operation,
    items_of,
    map_leaves,
)
from onnxforge.lower.kernels import KernelLibrary
from onnxforge.lower.program import Assign, Statement, Trace, Variable, all_statements
from onnxforge.structure.arguments import Argument, Construction, Use, free_name, name_arguments
from onnxforge.structure.constructors import Constructors
from onnxforge.structure.kinds import Kind
from onnxforge.structure.optional import OptionalRun, guard
from onnxforge.structure.parameter_roles import name_for_all
from onnxforge.structure.tree import RESERVED_ATTRIBUTES, Entry, Function, Module, Reach
from onnxforge.structure.unifying import Setting, Unifier


@dataclass(frozen=True)
class Setup:
    """One line of `__init__`."""

    word: str
    value: Expression
    tensor: Value | None = None
    """The stored tensor that it stands for in the first instance, if it is one."""

    @property
    def is_buffer(self) -> bool:
        tensor = self.tensor
        return tensor is not None and not tensor.is_weight and tensor.dtype is not DType.STRING


@dataclass
class ModuleClass:
    name: str
    arguments: Sequence[Argument] = ()
    setup: list[Setup] = field(default_factory=list)
    methods: Mapping[str, Function] = field(default_factory=dict)
    """Those of the first instance. Their statements tell what they compute in the others."""


class ClassBuilder:
    """Needs the inner classes to be built first."""

    def __init__(self, kernels: KernelLibrary, constructors: Constructors) -> None:
        self.kernels = kernels
        self.constructors = constructors

    def build(self, kind: Kind, name: str) -> ModuleClass:
        instances, unifier = kind.instances, Unifier(self.kernels)
        methods = instances[0].methods
        setup = self._entries(instances, unifier)
        for method_name in methods:
            _unify_statements(kind, method_name, unifier)
        for run in reversed(kind.merged.runs) if kind.merged else ():
            body = methods["forward"].body
            guard(body, run, _test(run, body, kind, unifier))
        for method_name, method in methods.items():
            having = [each.methods.get(method_name, method) for each in instances]
            fewest = min(len(each.parameters) for each in having)
            method.optional_count = len(method.parameters) - fewest
            name_for_all(method, having)
        for argument in unifier.arguments if instances[0].parent is None else ():
            argument.default = argument.given[0]
        arguments = _in_order(unifier.arguments)
        name_arguments(unifier.arguments)
        for index, instance in enumerate(instances):
            values = tuple(argument.value_for(index) for argument in arguments)
            self.constructors.made[instance] = Construction(name, tuple(arguments), values)
        taken = {*RESERVED_ATTRIBUTES, *methods, *(line.word for line in setup)}
        return ModuleClass(name, arguments, [*_settings(methods, taken), *setup], methods)

    def _entries(self, instances: Sequence[Module], unifier: Unifier) -> list[Setup]:
        entries: dict[str, Entry] = {}
        for instance in instances:
            entries = {**entries, **{w: e for w, e in instance.entries.items() if w not in entries}}
        having = {word: [word in instance.entries for instance in instances] for word in entries}
        values = {}
        # What every instance has comes first, so that its arguments serve the optional parts too.
        for word in sorted(entries, key=lambda word: not all(having[word])):
            column = self.constructors.of_column([each.entries.get(word) for each in instances])
            values[word] = unifier.constructor(column, Use(word))
            if not all(having[word]):
                values[word] = _if_wanted(values[word], unifier, having[word], word)
        return [
            Setup(word, values[word], entry if isinstance(entry, Value) else None)
            for word, entry in entries.items()
        ]


def _if_wanted(value: Expression, unifier: Unifier, having: list[bool], word: str) -> Expression:
    if isinstance(value, Argument) and len(value.uses) == 1:
        value.default = NONE
        return value
    return Operation(ast.IfExp, (value, unifier.flag(having, word), NONE))


def _in_order(arguments: Sequence[Argument]) -> list[Argument]:
    def rank(argument: Argument) -> tuple[bool, bool, int]:
        shared = -1 if argument.rank is None else argument.rank
        return argument.default is not None, not argument.is_size, shared

    return sorted(arguments, key=rank)


def _unify_statements(kind: Kind, method: str, unifier: Unifier) -> None:
    keys = [".".join(instance.key) for instance in kind.instances]
    for column in zip(*_aligned_statements(kind, method), strict=True):
        first = column[0]
        assert first is not None
        for key, statement in zip(keys, column, strict=True):
            if statement:
                first.traces[key] = Trace(list(statement.nodes), _values(statement))
        literals = first.find(Literal)
        if any(each.is_number and (len(column) > 1 or each.formula) for each in literals):
            first.value = unifier.method([each and each.value for each in column], Use(""))
        else:
            first.value = unifier.without_defaults(first.value)


def _aligned_statements(kind: Kind, method: str) -> Iterator[list[Statement | None]]:
    """For each instance, its statement for each of the first instance's."""
    full = kind.instances[0].methods[method].body
    for number, form in enumerate(kind.forms):
        present = kind.merged.alignments[number] if kind.merged and method == "forward" else full
        for instance in form:
            if method not in instance.methods:
                yield [None for _ in all_statements(full)]
                continue
            own = iter(instance.methods[method].body)
            yield [
                each for has in present for each in (all_statements([next(own)]) if has else [None])
            ]


def _values(statement: Statement) -> list[Value | None]:
    if isinstance(statement, Assign):
        return [target.value if target else None for target in statement.targets]
    is_output = isinstance(statement.value, Call)
    results = (
        statement.value.parts[1:] if is_output else items_of(statement.value) or [statement.value]
    )
    placed = itertools.takewhile(lambda result: not _is_starred(result), results)
    return [result.value if isinstance(result, Variable) else None for result in placed]


def _is_starred(expression: Expression) -> bool:
    return isinstance(expression, Operation) and expression.operator is ast.Starred


def _test(run: OptionalRun, body: Sequence[Statement], kind: Kind, unifier: Unifier) -> Expression:
    """Whether an instance has the member or the argument that the run uses, or else a flag."""
    having = [number in run.having for number, form in enumerate(kind.forms) for _ in form]
    statements = body[run.start : run.end]
    for reach in _reached(statements, kind.instances[0]):
        word = reach.steps[:1]
        if word and having == [word[0] in instance.entries for instance in kind.instances]:
            return Operation(ast.IsNot, (Reach(word), NONE))
    methods = [instance.methods["forward"] for instance in kind.instances]
    reads = {read for statement in statements for read in statement.reads}
    for position, parameter in enumerate(methods[0].parameters):
        if parameter in reads and having == [position < len(each.parameters) for each in methods]:
            return Operation(ast.IsNot, (parameter, NONE))
    match statements[-1]:
        case Statement(targets=[Variable(is_activation=False, is_role=True) as result]):
            name = f"prepare_{result.hint}"
        case Statement(Operation(ast.Add)):
            name = "use_residual"
        case Statement(Call(name="rotate")):
            name = "use_rotary"
        case Statement(Call(name=function)) if function:
            name = f"use_{function.rstrip('0123456789')}"
        case _:
            name = "use_extra_step"
    return Setting(unifier.flag(having, name), "")


def _reached(statements: Sequence[Statement], module: Module) -> Iterator[Reach]:
    """What they use of the module, themselves or through its other methods."""
    for statement in all_statements(statements):
        yield from statement.find(Reach)
        match statement.value:
            case Call(Attribute(Reach(()), name)) if name in module.methods:
                yield from _reached(module.methods[name].body, module)


def _settings(methods: Mapping[str, Function], taken: set[str]) -> list[Setup]:
    """Give each setting an attribute, and let the methods read that."""
    words: dict[Expression, str] = {}

    def attribute(leaf: Expression) -> Expression:
        if not isinstance(leaf, Setting):
            return leaf
        if leaf.value not in words:
            stem = leaf.value.name if isinstance(leaf.value, Argument) else leaf.meaning
            others = (f"{'own_' * count}{stem}" for count in itertools.count())
            words[leaf.value] = free_name(others, taken)
            taken.add(words[leaf.value])
        return Reach((words[leaf.value],))

    for method in methods.values():
        for statement in all_statements(method.body):
            if statement.find(Setting):
                statement.value = map_leaves(statement.value, attribute)
    return [Setup(word, value) for value, word in words.items()]
