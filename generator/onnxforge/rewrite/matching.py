"""What patterns are written with."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import ml_dtypes

from onnxforge.analysis.analyzer import NodeMaker
from onnxforge.core.graph import Node, Role, Value
from onnxforge.generated.node_kind import NodeKind


class Site(NodeMaker):
    """The node that a pattern is tried on. Patterns read the graph and add nodes through it."""

    @property
    def root(self) -> Any:
        """The rules of the node, whose attributes are its inputs and attributes by name."""
        return self.analyzer.registry.bind(self.origin)

    @property
    def output(self) -> Value:
        return self.origin.outputs[0]

    def made_by(self, value: Value | None, kind: NodeKind) -> Any:
        """The bound rules of the node that computes a value, if it is of this kind."""
        node = producer(value)
        registry = self.analyzer.registry
        # A user's spec may give an operator another meaning.
        if node is None or node.key != kind.value or not registry.is_built_in(node.key):
            return None
        if "axis" in node.attributes and "broadcast" in node.attributes:
            return None  # Before opset 7, operands could be aligned at any axis.
        return registry.bind(node)

    def operands(self, value: Value, kind: NodeKind) -> Iterator[tuple[Value, Value]]:
        """Both orders of the operands of a commutative node."""
        if operator := self.made_by(value, kind):
            left, right = map(source, operator.node.inputs)
            yield from ((left, right), (right, left))


@dataclass(frozen=True)
class Pattern:
    name: str
    roots: tuple[NodeKind, ...]
    replace: Callable[[Site], Value | None]
    """The value that is to stand for the root's first output, or None to leave it."""
    makes: tuple[NodeKind, ...] = ()


def source(value: Value) -> Value:
    """The value behind the Identity nodes that earlier replacements left."""
    while (node := value.producer) and node.key == NodeKind.Identity.value and node.inputs[0]:
        value = node.inputs[0]
    return value


def producer(value: Value | None) -> Node | None:
    node = None if value is None else source(value).producer
    return node if node and value and node.outputs[0] is source(value) else None


def constant(value: Value, beside: Value, *, doubtful: bool = True) -> float | None:
    """The number in a fixed one-element tensor that does not raise the rank of `beside`."""
    roles = (Role.LITERAL, Role.DOUBTFUL) if doubtful else (Role.LITERAL,)
    if not (value.is_stored and value.role in roles and value.fixed_size == 1):
        return None
    if value.rank and (beside.dims is None or value.rank > beside.rank):
        return None
    return float(value.array.item())


def is_close(number: float, expected: float, like: Value) -> bool:
    """Whether two numbers differ by no more than rounding to the type of `like` explains."""
    return math.isclose(number, expected, rel_tol=2 * float(ml_dtypes.finfo(like.dtype.numpy).eps))
