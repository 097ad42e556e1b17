"""Making modules of the blocks that recur in a graph whose names show no structure."""

from __future__ import annotations

import ast
import itertools
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache

from onnxforge.core.graph import Value
from onnxforge.core.tensor_name import Namespace, snake_case
from onnxforge.frontend.exporters.tensorflow import is_automatic
from onnxforge.lower.expressions import Call, Expression, Literal, Operation, find, map_leaves
from onnxforge.lower.program import (
    Assign,
    Layer,
    Statement,
    Stored,
    Variable,
    all_statements,
)
from onnxforge.modules.calls import ModuleCall, Modules
from onnxforge.structure.activations import MODULE_NAMES
from onnxforge.structure.motifs import Step, fold_motifs
from onnxforge.structure.paths import Paths, kind_of, members_of
from onnxforge.structure.tree import Member

_LARGEST_AXIS = 4
"""A larger number is a size, in which blocks of one kind may differ."""
_MOST_WORDS = 3
_LAYER_WORDS = ("Conv", "Norm", "Linear")
_KINDS = {
    "attention": "Attention", "lstm": "Recurrent", "gru": "Recurrent", "conv": "Conv",
    "linear": "Dense",
}  # fmt: skip


def place_repeats(body: Sequence[Statement], paths: Paths, modules: Modules) -> None:
    """Give the statements of each such block a call, and its members a place in its module."""
    statements = list(_in_reading_order(body))
    steps = list(_steps(statements, paths))
    if any(step.has_layer and step.shape is not None for step in steps):
        working = set(statements)
        everything = list(all_statements(body))
        outputs = [read for each in everything if each not in working for read in each.reads]
        names = Namespace(path[0] for path in paths.values())
        _Placing(everything, paths, modules).place(fold_motifs(steps, outputs), modules.root, names)


def _in_reading_order(block: Sequence[Statement]) -> Iterator[Statement]:
    """Those of loops and branches too, so that a block inside one shares its class with others.

    The head of a loop or a branch stands before and after each body. No run gets past it.
    """
    for statement in block:
        if (statement.nodes and statement.defines) or statement.blocks:
            yield statement
        is_in_a_module = statement.call is not None and bool(statement.call.path)
        for inner in () if is_in_a_module else statement.blocks:
            yield from _in_reading_order(inner)
            yield statement


def _steps(statements: Sequence[Statement], paths: Paths) -> Iterator[Step]:
    numbers: dict[Hashable, int] = {}
    calls = Counter(layer for statement in statements for layer in statement.find(Layer))
    for statement in statements:
        members = members_of(statement)
        scope = statement.call.path if statement.call else ()
        # A member with a path, or with a name that a person chose, keeps its key.
        is_named = any(not _is_anonymous(paths[each][:-1]) or _has_key(each) for each in members)
        is_called_again = any(calls[layer] > 1 for layer in statement.find(Layer))
        shape = None
        if (
            isinstance(statement, Assign)
            and _is_anonymous(scope)
            and not (is_named or is_called_again)
        ):
            shape = numbers.setdefault(map_leaves(statement.value, _blanked), len(numbers))
        reads = [variable for variable in statement.reads if variable.is_tensor]
        has_layer = any(isinstance(member, Layer) for member in members)
        yield Step(shape, reads, statement.defines, len(members), has_layer, statement)


def _is_anonymous(scope: Sequence[str]) -> bool:
    return all(map(is_automatic, scope))


def _has_key(member: Member) -> bool:
    values = member.state.values() if isinstance(member, Layer) else [member]
    return any(value.name.endswith((".weight", ".bias")) for value in values)


def _blanked(leaf: Expression) -> Expression:
    match leaf:
        case Variable(holds=holds):
            return Literal(holds.name)
        case Layer():
            return Literal(kind_of(leaf))
        case Stored(value):
            return Literal(kind_of(value))
        case Literal(int(number)) if number > _LARGEST_AXIS:
            return Literal("size")
    return leaf


class _Placing:
    def __init__(self, statements: Sequence[Statement], paths: Paths, modules: Modules) -> None:
        """`statements` are all of the program's, with those of each body after its head."""
        self.statements = statements
        self.paths = paths
        self.modules = modules
        self.class_name = cache(_class_name)
        self.positions = {statement: index for index, statement in enumerate(statements)}
        self.users: dict[Variable, set[Statement]] = defaultdict(set)
        for statement in statements:
            for variable in statement.reads:
                self.users[variable].add(statement)

    def place(self, steps: Sequence[Step], outer: ModuleCall, names: Namespace) -> None:
        for run in self.chains(steps):
            class_name = self.class_name(run[0])
            word = snake_case(class_name)
            if len(run) == 1:
                paths = [(*outer.path, names.claim(word))]
            else:
                word = names.claim(f"{word}s" if word.endswith("block") else "blocks")
                paths = [(*outer.path, word, str(index)) for index in range(len(run))]
            for step, path in zip(run, paths, strict=True):
                self.modules.class_names[path] = class_name
                self.place_block(step, ModuleCall(path, outer))

    def chains(self, steps: Sequence[Step]) -> list[list[Step]]:
        """Blocks of one name make a list while each gives its result to the next alone."""
        runs: list[list[Step]] = []
        for before, step in itertools.pairwise([None, *steps]):
            if not (step and step.parts):
                continue
            if before and before.parts and self.continues(before, step):
                runs[-1].append(step)
            else:
                runs.append([step])
        return runs

    def continues(self, before: Step, step: Step) -> bool:
        inside = set(step.statements)
        is_private = all(self.users[result] <= inside for result in before.defines)
        return is_private and self.class_name(before) == self.class_name(step)

    def place_block(self, block: Step, call: ModuleCall) -> None:
        statements = block.statements
        first, last = self.positions[statements[0]], self.positions[statements[-1]]
        for statement in self.statements[first : last + 1]:
            statement.call = call
            for member in members_of(statement):
                self.paths[member] = (*call.path, _role(member, statement))
        self.place(block.parts, call, Namespace())


def _class_name(block: Step) -> str:
    """After the most telling things that it does."""
    statements = block.statements
    words = [kind_of(member) for statement in statements for member in members_of(statement)]
    words += [call.name for statement in statements for call in find(Call, statement.value)]
    kind = next((kind for sign, kind in _KINDS.items() if any(sign in w for w in words)), "")
    last = max(block.parts[-2:], key=lambda step: len(set(step.reads)))
    operator = last.statement.value if last.statement else None
    sign = operator.operator if isinstance(operator, Operation) else None
    joins_an_input = len(set(last.reads)) > 1
    if kind == "Attention":
        return "TransformerBlock" if words.count("linear") > 2 and joins_an_input else kind
    is_pooled = any("pool" in word or word == "mean" for word in words)
    if joins_an_input and is_pooled and sign is ast.Mult:
        return "SqueezeExcite"
    if joins_an_input and sign in (ast.Add, ast.Mult):
        return "ResidualBlock" if sign is ast.Add else "GatedBlock"
    if any(part.parts for part in block.parts):
        return "Stage"
    stages = [stage for statement in statements if (stage := _stage_word(statement))]
    return "".join(stages) if 1 < len(stages) <= _MOST_WORDS else f"{kind}Block"


def _stage_word(statement: Statement) -> str:
    """One word of a name such as `ConvNormAct`."""
    for member in members_of(statement):
        if isinstance(member, Layer):
            return next((word for word in _LAYER_WORDS if word.lower() in kind_of(member)), "")
    name = statement.value.name if isinstance(statement.value, Call) else ""
    return "Pool" if "pool" in name else "Act" if name in MODULE_NAMES else ""


def _role(member: Member, statement: Statement) -> str:
    match statement.value:
        case Operation(ast.Mult | ast.Add as operator) if isinstance(member, Value):
            return "scale" if operator is ast.Mult else "shift"
    return kind_of(member)
