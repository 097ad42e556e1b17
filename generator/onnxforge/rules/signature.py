"""What an operator takes and gives, at each of its versions."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

from onnxforge.core.attributes import REQUIRED
from onnxforge.core.kinds import OperatorKey
from onnxforge.core.types import TYPE_GROUPS, Type

T = TypeVar("T")
Versioned = Mapping[int, T]
"""Each value holds from its opset until the next one."""
Reading = tuple[str, str, Any]
"""An attribute's name, type and default at one opset."""


def at_opset(versioned: Versioned[T], opset: int) -> T:
    """The value in force at an opset. The first also holds before its own opset."""
    if len(versioned) == 1:
        (only,) = versioned.values()
        return only
    return versioned[max((since for since in versioned if since <= opset), default=min(versioned))]


@dataclass(frozen=True, kw_only=True)
class Member:
    since: int = 0
    until: int | None = None
    """The first opset that no longer has it."""

    def exists_at(self, opset: int) -> bool:
        return self.since <= opset and (self.until is None or opset < self.until)


@dataclass(frozen=True)
class Parameter(Member):
    """An input or an output."""

    name: str
    type: Versioned[str]
    """A type variable, or a type."""
    optional: Versioned[bool] = field(default_factory=lambda: {0: False})
    variadic: bool = False
    mixed: bool = False
    """The values of a variadic parameter may differ in type."""
    python: str | None = None
    """The spec's `as`: rules see this input as Python numbers."""
    buffer: bool = False
    """A tensor stored for this input is state, and is not trained."""
    setting: bool = False
    """A tensor stored for this input is trained only if its numbers look learned."""
    scale: bool = False
    """It is a quantization scale, which keeps its type when the module changes its own."""


@dataclass(frozen=True)
class AttributeSpec(Member):
    name: str
    type: Versioned[str]
    default: Versioned[Any] = field(default_factory=lambda: {0: None})
    required: Versioned[bool] = field(default_factory=lambda: {0: False})
    choices: tuple[Any, ...] = ()

    def reading(self, opset: int) -> Reading:
        required = self.exists_at(opset) and at_opset(self.required, opset)
        default = REQUIRED if required else at_opset(self.default, opset)
        return self.name, at_opset(self.type, opset), default


@dataclass(frozen=True, eq=False)
class Signature:
    domain: str
    name: str
    versions: tuple[int, ...]
    inputs: tuple[Parameter, ...]
    outputs: tuple[Parameter, ...]
    attributes: tuple[AttributeSpec, ...] = ()
    types: Mapping[str, Versioned[tuple[str, ...]]] = field(default_factory=dict)
    exact: bool = False
    """Every correct implementation gives the same bits."""
    random: bool = False
    fold: bool = True
    moves: tuple[str, ...] = ()
    """The inputs whose elements the operator only rearranges."""
    elementwise: bool = False
    on_cuda: str = "torch"
    """How it runs on a GPU, in words."""
    widen: tuple[str, ...] = ()

    @property
    def key(self) -> OperatorKey:
        return self.domain, self.name

    @property
    def argument_names(self) -> list[str]:
        """The inputs and then the attributes. One name may be both, at different opsets."""
        names = [p.name for p in self.inputs] + [a.name for a in self.attributes]
        return list(dict.fromkeys(names))

    @cache  # noqa: B019 (signatures live as long as the process)
    def at(self, opset: int) -> Version:
        return Version(
            tuple(p for p in self.inputs if p.exists_at(opset)),
            tuple(p for p in self.outputs if p.exists_at(opset)),
            {a.name: a for a in self.attributes if a.exists_at(opset)},
            {name: expand_types(lists, opset) for name, lists in self.types.items()},
            opset,
            tuple(attribute.reading(opset) for attribute in self.attributes),
        )


@dataclass(frozen=True)
class Version:
    """A signature at one opset."""

    inputs: tuple[Parameter, ...]
    outputs: tuple[Parameter, ...]
    attributes: Mapping[str, AttributeSpec]
    types: Mapping[str, tuple[Type, ...]]
    opset: int
    readings: tuple[Reading, ...]
    """Also of the attributes that this opset lacks, which have their defaults."""

    def input_at(self, index: int) -> Parameter:
        return self.inputs[index if index < len(self.inputs) else -1]

    def output_at(self, index: int) -> Parameter:
        return self.outputs[index if index < len(self.outputs) else -1]

    def variable(self, parameter: Parameter) -> str:
        return at_opset(parameter.type, self.opset)

    def is_optional(self, parameter: Parameter) -> bool:
        return at_opset(parameter.optional, self.opset)

    def allowed(self, parameter: Parameter) -> tuple[Type, ...]:
        variable = self.variable(parameter)
        return self.types[variable] if variable in self.types else (Type.parse(variable),)


def expand_types(lists: Versioned[tuple[str, ...]], opset: int) -> tuple[Type, ...]:
    """The types that a constraint allows. `previous` stands for those of the version before."""
    allowed: list[Type] = []
    for since in sorted(lists):
        if since > opset and allowed:
            break
        allowed = [
            member
            for entry in lists[since]
            for member in (allowed if entry == "previous" else expand_type(entry))
        ]
    return tuple(dict.fromkeys(allowed))


def expand_type(entry: str) -> list[Type]:
    """The types of an entry that may name a group, such as `floats` or `seq(classic)`."""
    head, _, last = entry.replace("->", "->(").rpartition("(")
    group = last.rstrip(")")
    if group not in TYPE_GROUPS:
        return [Type.parse(entry)]
    before = (head + "(" * bool(head)).replace("->(", "->")
    return [Type.parse(before + dtype + last[len(group) :]) for dtype in TYPE_GROUPS[group]]
