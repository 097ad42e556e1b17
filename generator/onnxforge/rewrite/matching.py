"""What patterns are written with."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import ml_dtypes

from onnxforge.analysis.analyzer import NodeMaker
from onnxforge.core.errors import ModelError
from onnxforge.core.graph import Node, Role, Value, copy_of
from onnxforge.core.kinds import OWN_DOMAIN
from onnxforge.core.symbolic import Unknown
from onnxforge.frontend.registry import Registry
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rules.binding import make_attributes

_IDENTITY = NodeKind.Identity.value


@dataclass
class Site(NodeMaker):
    """The node that a pattern is tried on. Patterns read the graph and add nodes through it."""

    is_output: bool = False
    """Its result is one of its graph's outputs."""
    bound: dict[Node, Any] = field(default_factory=dict)
    """The rules of the nodes that patterns have looked at. The sites of one pass share them."""

    @cached_property
    def root(self) -> Any:
        """The rules of the node, whose attributes are its inputs and attributes by name."""
        return self._rules(self.origin)

    def _rules(self, node: Node) -> Any:
        if node not in self.bound:
            self.bound[node] = self.analyzer.registry.bind(node)
        return self.bound[node]

    @property
    def output(self) -> Value:
        return self.origin.outputs[0]

    def made_by(self, value: Value | None, kind: NodeKind) -> Any:
        """The bound rules of the node that computes a value, if it is of this kind."""
        node = producer(value)
        # `kind.value` takes several times as long, and this is the busiest line of all.
        if node is None or node.key != kind._value_ or node.fault:
            return None
        if not self.analyzer.registry.is_built_in(node.key):
            return None  # A user's spec may give an operator another meaning.
        if "axis" in node.attributes and "broadcast" in node.attributes:
            return None  # Before opset 7, operands could be aligned at any axis.
        return self._rules(node)

    def operands(self, value: Value, kind: NodeKind) -> Iterator[tuple[Value, Value]]:
        """Both orders of the operands of a commutative node."""
        if operator := self.made_by(value, kind):
            left, right = map(source, operator.node.inputs)
            yield from ((left, right), (right, left))

    def is_beside(self, node: Node) -> bool:
        """Whether a node may be merged with the root without moving work to another module."""
        scopes = node.provenance.scope, self.origin.provenance.scope
        return None in scopes or scopes[0] == scopes[1]

    def at(self, node: Node) -> Site:
        """A site whose new nodes take the place of another node of the pattern."""
        return Site(self.analyzer, self.nodes, node, bound=self.bound)

    def again(self, node: Node, inputs: Sequence[Value | None], **attributes: Any) -> Value:
        """Add a node like an existing one, at its opset, with other inputs or attributes."""
        version = self.analyzer.registry.signature(node.key).at(node.opset)
        changed = node.attributes | make_attributes(version, attributes)
        copy = copy_of(
            self.origin, key=node.key, opset=node.opset, inputs=list(inputs), attributes=changed
        )
        copy.outputs = [Value("", producer=copy, use_count=1)]
        return self.analyzer.add(copy, self.nodes)[0]

    def _make(self, op_type: str, *inputs: Any, **arguments: Any) -> Any:
        """A pattern does not apply where a user's spec or the operands rule out what it makes."""
        registry = self.analyzer.registry
        domain = "" if ("", op_type) in registry else OWN_DOMAIN
        if not registry.is_built_in((domain, op_type)):
            raise Unknown
        try:
            return super()._make(op_type, *inputs, **arguments)
        except ModelError as error:
            raise Unknown from error


@dataclass(frozen=True)
class Pattern:
    name: str
    roots: tuple[NodeKind, ...]
    replace: Callable[[Site], Value | None]
    """The value that is to stand for the root's first output, or None to leave it."""


def source(value: Value) -> Value:
    """The value behind the Identity nodes that earlier replacements left."""
    while (node := value.producer) and node.key == _IDENTITY and node.inputs[0]:
        value = node.inputs[0]
    return value


def producer(value: Value | None) -> Node | None:
    if value is None:
        return None
    value = source(value)
    node = value.producer
    return node if node and node.outputs[0] is value else None


def constant(value: Value, beside: Value, *, doubtful: bool = True) -> float | None:
    """The number in a fixed one-element tensor that does not raise the rank of `beside`."""
    roles = (Role.LITERAL, Role.DOUBTFUL) if doubtful else (Role.LITERAL,)
    if not (value.is_stored and value.role in roles and value.fixed_size == 1):
        return None
    if value.rank and (beside.dims is None or value.rank > beside.rank):
        return None
    return float(value.array.item())


def absorbed(value: Value) -> float:
    """A constant that an idiom keeps as a number. It must not be trained for any other reader."""
    value.is_frozen = value.is_weight
    return float(value.array.item())


def operands_of(node: Node) -> list[Value]:
    """The inputs that a node has, each as the value behind it."""
    return [source(value) for value in node.inputs if value is not None]


def moved_operands(node: Node, registry: Registry) -> list[Value]:
    """Those whose elements make up the result, if the node only rearranges elements."""
    signature = registry.signature(node.key)
    version = signature.at(node.opset)
    named = ((version.input_at(index).name, x) for index, x in enumerate(node.inputs) if x)
    return [value for name, value in named if name in signature.moves]


def is_close(number: float, expected: float, like: Value) -> bool:
    """Whether two numbers differ by no more than rounding to the type of `like` explains."""
    return math.isclose(number, expected, rel_tol=2 * float(ml_dtypes.finfo(like.dtype.numpy).eps))
