"""The graph that the stages pass along."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum
from typing import Any, TypeVar

import numpy as np

from onnxforge.core.access_path import AccessPath
from onnxforge.core.kinds import OperatorKey, qualified_name
from onnxforge.core.symbolic import Shape, Unknown
from onnxforge.core.types import Array, DType, Type

MAX_NUMBERS = 64
"""The most elements that a value may have and still be written as Python numbers."""


class Role(Enum):
    """What a stored tensor is to the model."""

    LITERAL = "literal"
    """Fixed data. It may be folded, and is written in the source if it is small."""
    BUFFER = "buffer"
    """State that is kept as it is and not trained: statistics, masks, quantized weights."""
    DOUBTFUL = "doubtful"
    """A float that may have been learned. It is a parameter, unless it completes a known idiom."""
    PARAMETER = "parameter"


# Looking up a member of an enum is slow, and these are asked for all the time.
_LITERAL, _TRAINED = Role.LITERAL, (Role.PARAMETER, Role.DOUBTFUL)


class Evidence(Enum):
    """What is known of whether the original model trained a stored tensor."""

    NONE = "none"
    PARAMETER = "parameter"
    """The file says that it is a parameter, or a rearrangement of one."""
    DERIVED = "derived"
    """The exporter computed it from parameters, as in `logit_scale.exp()`."""
    STATE = "state"
    """The file says that it is a parameter or a buffer, but not which."""
    BUFFER = "buffer"
    CONSTANT = "constant"
    """The exporter took it from the model's code, or computed it without any parameter."""
    REGULAR = "regular"
    """The file says nothing, but its numbers look written or computed."""

    @property
    def is_learned(self) -> bool:
        return self in (Evidence.PARAMETER, Evidence.DERIVED)


@dataclass(eq=False, repr=False)
class Value:
    """A tensor or container in a graph, with what is known about it before the model runs."""

    name: str
    type: Type = Type(DType.FLOAT)  # noqa: RUF009
    dims: Shape | None = None
    """The shape, or None if even the rank is unknown. For a sequence, that of every element."""
    load: Callable[[], Array] | None = None
    """Reads the data of a stored tensor, which stays on disk until then."""
    role: Role = Role.LITERAL
    evidence: Evidence = Evidence.NONE
    made_from: str = ""
    """The key of the one parameter that an exporter computed it from."""
    is_scale: bool = False
    """It is a quantization scale, which keeps its type when the module changes its own."""
    is_frozen: bool = False
    """It has the key of a weight, but is not trained."""
    is_kept: bool = False
    """An earlier conversion trained it. It is never folded, so that saved weights still load."""
    is_nonnegative: bool = False
    """It holds indices, of which none counts from the end."""
    has_default: bool = False
    """It is an input of the model that a caller may leave out."""
    default_key: str = ""
    """The name in `defaults.safetensors` of a stored tensor that is no part of `state_dict`."""
    symbols: Array | None = None
    """The elements of a value derived from shapes: Python numbers and `Symbolic`s."""
    also_dims: Shape | None = None
    """The same shape in other terms, where a rewrite has shown more sizes to be equal."""
    producer: Node | None = None
    use_count: int = 0
    """Up to date from the end of rewriting."""
    in_place: bool = False
    """A sequence that is made by changing the list before it, which nothing else needs. On the
    state of a loop's body, it says that the loop must start from a copy."""

    @staticmethod
    def stored(array: Array, name: str = "", role: Role = Role.LITERAL) -> Value:
        return Value(name, Type(DType.of(array)), array.shape, lambda: array, role)

    @property
    def dtype(self) -> DType:
        return self.type.dtype

    @property
    def is_float(self) -> bool:
        return self.dtype.is_float

    @property
    def is_integer(self) -> bool:
        return self.dtype.is_integer

    @property
    def shape(self) -> Shape:
        if self.dims is None:
            raise Unknown
        return self.dims

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def fixed_size(self) -> int | None:
        """The number of elements, if it does not depend on the inputs."""
        sizes = [size for size in self.dims or () if isinstance(size, int)]
        return None if self.dims is None or len(sizes) < len(self.dims) else math.prod(sizes)

    @property
    def is_stored(self) -> bool:
        return self.load is not None

    @property
    def is_literal(self) -> bool:
        return self.load is not None and self.role is _LITERAL

    @property
    def is_weight(self) -> bool:
        return self.load is not None and self.role in _TRAINED

    @property
    def array(self) -> Array:
        if self.load is None:
            raise Unknown
        return self.load()

    @property
    def numbers(self) -> Array | None:
        """The elements as an object array, if the source may write them as Python numbers."""
        if self.is_literal and self.array.size <= MAX_NUMBERS:
            return as_objects(self.array)
        return self.symbols

    def __repr__(self) -> str:
        return f"Value({self.name!r}, {self.type}, {self.dims})"


def as_objects(array: Array) -> Array:
    return np.array(array.tolist(), dtype=object).reshape(array.shape)


class AttributeKind(StrEnum):
    INT = "int"
    FLOAT = "float"
    STRING = "string"
    TENSOR = "tensor"
    GRAPH = "graph"
    TYPE_PROTO = "type_proto"
    INTS = "ints"
    FLOATS = "floats"
    STRINGS = "strings"
    TENSORS = "tensors"
    GRAPHS = "graphs"
    TYPE_PROTOS = "type_protos"


_GRAPH = AttributeKind.GRAPH


@dataclass(frozen=True, slots=True)
class Attribute:
    """`kind` is None for an attribute with neither a type nor a filled field."""

    kind: AttributeKind | None
    value: Any = None


@dataclass(frozen=True)
class Provenance:
    scope: tuple[str, ...] | None = None
    """The module of the original model that ran a node, if that is known."""
    class_names: Mapping[tuple[str, ...], str] = field(default_factory=dict)
    calls: Mapping[tuple[str, ...], str] = field(default_factory=dict)
    """The calls of local functions that it was inlined from: each one's scope and function."""
    operands: tuple[str, ...] = ()
    """The function that the original called, and the parameters that it passed."""

    @property
    def class_name(self) -> str:
        return self.class_names.get(self.scope or (), "")


@dataclass(eq=False, repr=False)
class Node:
    key: OperatorKey
    opset: int
    inputs: list[Value | None]
    outputs: list[Value]
    attributes: dict[str, Attribute] = field(default_factory=dict)
    name: str = ""
    path: AccessPath = AccessPath()  # noqa: RUF009
    """Where the node stands in the model, or where the node that it replaces stood."""
    provenance: Provenance = field(default_factory=Provenance)
    fault: str | None = None
    """Why a node in a graph that may never run is invalid. Running it raises this."""

    @property
    def graphs(self) -> list[Graph]:
        graphs = []
        for attribute in self.attributes.values():  # Every pass asks this of every node.
            if attribute.kind is _GRAPH:
                graphs.append(attribute.value)
        return graphs

    @property
    def is_branch(self) -> bool:
        """Whether one of its graphs gives its outputs. A loop's body has inputs."""
        graphs = self.graphs
        return len(graphs) > 1 and not any(graph.inputs for graph in graphs)

    def __repr__(self) -> str:
        operator = qualified_name(*self.key)
        operator = operator if operator.isprintable() else repr(operator)
        return f"{operator} node {self.name!r}" if self.name else f"{operator} node"


@dataclass(eq=False)
class Graph:
    """Nodes in an order that they can run in. Stored tensors are reached through their users."""

    inputs: list[Value]
    nodes: list[Node]
    outputs: list[Value]
    declared: list[Value] = field(default_factory=list)
    """What the model says of each output. Real models are often wrong about it."""
    wraps: Graph | None = None
    """For a body that a spec built around the model's own, that one."""

    def needed_for(self, ends: Sequence[Value], starts: Sequence[Value] = ()) -> list[Node]:
        """The nodes that compute `ends`, given `starts`."""
        wanted, nodes = set(ends), []
        for node in reversed(self.nodes):
            if any(output in wanted and output not in starts for output in node.outputs):
                nodes.append(node)
                wanted.update(reads(node))
        return nodes[::-1]

    def walk(self) -> Iterator[Node]:
        """Every node, those of nested graphs included."""
        for node in self.nodes:
            yield node
            for attribute in node.attributes.values():
                if attribute.kind is _GRAPH:
                    yield from attribute.value.walk()


def reads(node: Node) -> list[Value]:
    """Each use of a value by a node, or by anything in its nested graphs."""
    found = [value for value in node.inputs if value is not None]
    for graph in node.graphs if node.attributes else ():
        found += graph.outputs
        for inner in graph.nodes:
            found += reads(inner)
    return found


def in_running_order(nodes: Sequence[Node]) -> list[Node]:
    """Each in its turn, unless an earlier one needs it. Operands come from left to right."""
    makers = {value: node for node in nodes for value in node.outputs}
    ordered: dict[Node, None] = {}
    pending = list(reversed(nodes))
    while pending:
        operands = (makers[value] for value in reads(pending[-1]) if value in makers)
        if missing := [maker for maker in operands if maker not in ordered]:
            pending += reversed(missing)
        else:
            ordered[pending.pop()] = None
    return list(ordered)


Copied = TypeVar("Copied", Node, Value)


def copy_of(original: Copied, **changes: Any) -> Copied:
    """`dataclasses.replace` for a node or a value, at a quarter of its cost."""
    copy = object.__new__(type(original))
    vars(copy).update(vars(original), **changes)
    return copy
