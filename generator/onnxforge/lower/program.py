"""A model as statements over variables that have no names yet."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum

from onnxforge.core.graph import Node, Value
from onnxforge.lower.expressions import (
    NONE,
    Attribute,
    Call,
    Expression,
    Kind,
    Literal,
    Name,
    Operation,
    find,
    map_leaves,
    walk,
)
from onnxforge.modules.calls import ModuleCall

Fact = int | str
"""What is read from a tensor: a size by its axis, or an attribute such as `device`."""
FACT_ATTRIBUTES = frozenset({"shape", "device", "dtype"})


class Holds(Enum):
    TENSOR = "Tensor"
    """A tensor, or a container of them."""
    NUMBER = "int"
    DEVICE = "torch.device"
    DTYPE = "torch.dtype"
    MODULE = "nn.Module"
    OBJECT = "object"
    FLAG = "bool"
    CACHE = "ops.Cache"
    LAYER_CACHE = "ops.LayerCache"


@dataclass(eq=False)
class Variable(Expression):
    hint: str = ""
    """A name that would say something, if there is one."""
    holds: Holds = Holds.TENSOR
    value: Value | None = None
    is_activation: bool = False
    outer_name: str = ""
    """The name of the model's input or output that it is, if a person chose that."""
    is_role: bool = False
    """The hint is what an operator takes it for, such as `query`, and comes before a plain name."""
    is_state: bool = False
    """A loop assigns it again in each trip."""
    facts: dict[Variable, Fact] = field(default_factory=dict)
    """The variables that could be read from this tensor."""
    measures: Variable | None = None
    """For a size that no statement defines, the first tensor that has it."""
    recipe: Expression | None = None
    """For a cheap value that no statement defines, how any function may compute it."""
    serial: int = field(default_factory=itertools.count().__next__)

    @property
    def is_tensor(self) -> bool:
        return self.holds is Holds.TENSOR

    @property
    def is_cache(self) -> bool:
        return self.holds in (Holds.CACHE, Holds.LAYER_CACHE)

    @property
    def is_numbered(self) -> bool:
        """Whether it is one of a series of inputs or outputs, as the entries of a cache are."""
        return any(word.isdecimal() for word in self.outer_name.split("_"))

    @property
    def is_derived(self) -> bool:
        return self.measures is not None or self.recipe is not None

    def twin(self) -> Variable:
        """Another variable for the same thing."""
        return replace(self)


@dataclass(frozen=True, slots=True)
class Stored(Expression):
    """A parameter or a buffer."""

    value: Value


@dataclass(eq=False)
class Layer(Expression):
    """A submodule that a rule asks for, and the stored tensors that it owns."""

    constructor: Expression
    state: Mapping[str, Value] = field(default_factory=dict)
    node: Node | None = None

    @property
    def class_name(self) -> Name | None:
        match self.constructor:
            case Call(function=Name() as name):
                return name
        return None

    @property
    def is_module(self) -> bool:
        """A rule may also ask for a plain attribute, such as a random generator."""
        names = find(Name, self.constructor)
        return not names or names[0].package != "torch" or names[0].dotted.startswith("torch.nn.")


@dataclass(frozen=True)
class Trace:
    nodes: Sequence[Node]
    values: Sequence[Value | None]
    """What a statement assigns or returns."""


@dataclass(eq=False)
class Statement:
    value: Expression
    targets: list[Variable | None] = field(default_factory=list)
    unpack: bool = False
    nodes: list[Node] = field(default_factory=list)
    """The nodes that it computes."""
    call: ModuleCall | None = None
    """The call of the original's module that it runs in."""
    traces: dict[str, Trace] = field(default_factory=dict)
    """In a class, what it computes in each instance, by the instance's prefix in the keys."""
    has_effect: bool = False
    """It changes the cache, so it runs even if nothing reads its results."""
    _walked: tuple[Expression, Sequence[Expression]] = field(default=(NONE, (NONE,)), repr=False)

    @property
    def blocks(self) -> Sequence[list[Statement]]:
        return ()

    @property
    def leaves(self) -> Sequence[Expression]:
        """Every step asks for them, so they are kept until `value` is replaced."""
        if self._walked[0] is not self.value:
            self._walked = self.value, [part for part in walk(self.value) if not part.parts]
        return self._walked[1]

    def find(self, kind: type[Kind]) -> list[Kind]:
        return [leaf for leaf in self.leaves if isinstance(leaf, kind)]

    @property
    def reads(self) -> list[Variable]:
        return self.find(Variable)

    @property
    def uses_the_cache(self) -> bool:
        """Two such statements must keep their order."""
        return any(read.is_cache for read in self.reads)

    @property
    def defines(self) -> list[Variable]:
        """The variables that it leaves for the statements after it."""
        return [target for target in self.targets if target]


@dataclass(eq=False)
class Assign(Statement):
    """Without targets, it runs for its effect."""

    @property
    def changes_a_list(self) -> bool:
        """Such a statement must not pass one that reads the list."""
        return any(node.outputs[0].in_place for node in self.nodes)


@dataclass(eq=False)
class Update(Statement):
    """Sets the results of a branch or the state of a loop, all at once, from a tuple."""

    @property
    def defines(self) -> list[Variable]:
        return []


@dataclass(eq=False)
class Return(Statement):
    pass


@dataclass(eq=False)
class Measure(Statement):
    """Marks the place from which the sizes of a tensor may be read. It is never written."""

    value: Expression = NONE
    tensor: Variable = field(default_factory=Variable)
    facts: Mapping[Variable, Fact] = field(default_factory=dict)


@dataclass(eq=False)
class Branch(Statement):
    """`value` is the test, and each of the two blocks ends by setting `targets`."""

    then: list[Statement] = field(default_factory=list)
    otherwise: list[Statement] = field(default_factory=list)

    @property
    def blocks(self) -> Sequence[list[Statement]]:
        return self.then, self.otherwise


@dataclass(eq=False)
class Loop(Statement):
    """`for targets in value`, or `while going` if it has no targets."""

    body: list[Statement] = field(default_factory=list)
    going: Variable | None = None
    """The loop ends before a trip at which this is false."""

    @property
    def blocks(self) -> Sequence[list[Statement]]:
        return (self.body,)

    @property
    def defines(self) -> list[Variable]:
        return []

    @property
    def state(self) -> list[Variable]:
        """It keeps its names for the whole loop, even if it is only written."""
        return [variable for variable in (self.going, *self._update.targets) if variable]

    @property
    def next_state(self) -> dict[Variable, Variable]:
        """The variables that a trip hands on as they are, each with the state that it becomes."""
        pairs = zip(self._update.value.parts, self._update.targets, strict=True)
        return {new: state for new, state in pairs if state and isinstance(new, Variable)}

    @property
    def _update(self) -> Update:
        last = self.body[-1] if self.body else None
        return last if isinstance(last, Update) else Update(NONE)


def reading(tensor: Expression, fact: Fact) -> Expression:
    if isinstance(fact, str):
        return Attribute(tensor, fact)
    return Operation(ast.Subscript, (Attribute(tensor, "shape"), Literal(fact)))


def all_statements(block: Iterable[Statement]) -> Iterator[Statement]:
    """Each statement, those of inner blocks included."""
    for statement in block:
        yield statement
        for inner in statement.blocks:
            yield from all_statements(inner)


def variables_used(statement: Statement) -> Iterator[Variable]:
    """Each read of a variable by a statement, or by anything inside it."""
    for part in all_statements([statement]):
        yield from part.reads
        if isinstance(part, Loop):
            yield from part.state


def rename(block: Iterable[Statement], twins: Mapping[Variable, Variable]) -> None:
    """Let the statements read and set other variables."""

    def twin_of(leaf: Expression) -> Expression:
        return twins.get(leaf, leaf) if isinstance(leaf, Variable) else leaf

    for statement in all_statements(block if twins else ()):
        statement.value = map_leaves(statement.value, twin_of)
        statement.targets = [target and twins.get(target, target) for target in statement.targets]


def ingredients(variables: Iterable[Variable]) -> set[Variable]:
    """These variables, and all that their recipes read."""
    found, pending = set[Variable](), list(variables)
    while pending:
        if (variable := pending.pop()) not in found:
            found.add(variable)
            pending += find(Variable, variable.recipe) if variable.recipe else ()
    return found


@dataclass
class Program:
    inputs: list[Variable]
    body: list[Statement]
    outputs: list[Value]
