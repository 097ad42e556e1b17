"""Pairing the nodes that do the same in the two branches of an If.

Any pairing of like nodes keeps the result. This one aims at few places where the branches differ.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator

from onnxforge.core.graph import Graph, Node, Value, reads
from onnxforge.frontend.registry import Registry
from onnxforge.rewrite.duplicates import content_of
from onnxforge.rewrite.matching import operands_of, source

Pair = tuple[Value, Value]
"""What stands in one place, in the first branch and in the second."""
Twins = tuple[Node, Node]

_MAX_DEPTH = 100
"""A longer computation of masks or sizes is taken to differ."""


def is_layer(node: Node) -> bool:
    return any(value.is_stored and not value.is_literal for value in operands_of(node))


def is_equal(pair: Pair) -> bool:
    first, second = pair
    are_stored = first.is_stored and second.is_stored
    return first is second or (are_stored and content_of(first) == content_of(second))


def operand_pairs(twins: Twins) -> list[Pair]:
    return list(zip(*map(operands_of, twins), strict=True))


def output_pairs(first: Graph, second: Graph) -> list[Pair]:
    return list(zip(map(source, first.outputs), map(source, second.outputs), strict=True))


def twin_layers(first: Graph, second: Graph) -> list[Twins]:
    """The nodes that apply the same weights."""
    waiting: dict[Hashable, list[Node]] = defaultdict(list)
    for node in filter(is_layer, reversed(second.nodes)):
        waiting[_weights(node)].append(node)
    found = []
    for node in filter(is_layer, first.nodes):
        if others := waiting[_weights(node)]:
            found.append((node, others.pop()))
    return found


def _weights(node: Node) -> Hashable:
    return node.key, *(v for v in operands_of(node) if v.is_stored and not v.is_literal)


def find_twins(first: Graph, second: Graph, registry: Registry) -> list[Twins]:
    """Each of them may run once for both branches, on the operands of whichever is taken."""
    pairing = _Pairing(first, second, registry)
    pairing.trace_back(twin_layers(first, second), output_pairs(first, second))
    pairing.trace_forward(first, second)
    return pairing.with_side_nodes(output_pairs(first, second))


class _Pairing:
    """Activations come from a layer or from outside. Masks and sizes are computed on the side."""

    def __init__(self, first: Graph, second: Graph, registry: Registry) -> None:
        self.registry = registry
        nodes = [*first.nodes, *second.nodes]
        self.makers = {value: node for node in nodes for value in node.outputs}
        outer = {value for node in nodes for value in reads(node) if value not in self.makers}
        self.activations = {value for value in outer if value.is_float and not value.is_stored}
        for node in nodes:
            if is_layer(node) or not self.activations.isdisjoint(reads(node)):
                self.activations.update(value for value in node.outputs if value.symbols is None)
        self.partners: dict[Node, Node] = {}
        """For each node with an activation in the first branch, that in the second."""
        self.taken: set[Node] = set()
        self.meeting: set[Pair] = set()
        """The activations that stand in one place, whether or not they are made alike."""
        self.differences: dict[Pair, set[Pair]] = {}

    def trace_back(self, layers: list[Twins], outputs: list[Pair]) -> None:
        """From the layers and the outputs, for as long as like nodes made the operands."""
        pending = list(outputs)
        for twins in filter(self.are_alike, layers):
            self.pair_up(twins)
            pending += operand_pairs(twins)
        while pending:
            pair = pending.pop()
            if not self.activations.isdisjoint(pair):
                self.meeting.add(pair)
            if not self.activations.issuperset(pair):
                continue
            makers = next(filter(None, map(self.like_makers, self.with_a_step_less(pair))), None)
            if makers and self.taken.isdisjoint(makers):
                self.pair_up(makers)
                pending += operand_pairs(makers)

    def with_a_step_less(self, pair: Pair) -> Iterator[Pair]:
        """The pair itself, and then without a step that only one branch takes, such as a mask."""
        first, second = pair
        yield pair
        yield from ((earlier, second) for earlier in self.only_activation_behind(first))
        yield from ((first, earlier) for earlier in self.only_activation_behind(second))

    def only_activation_behind(self, value: Value) -> list[Value]:
        operands = operands_of(self.makers[value]) if value in self.makers else []
        found = [operand for operand in operands if operand in self.activations]
        return found if len(found) == 1 else []

    def trace_forward(self, first: Graph, second: Graph) -> None:
        """What both branches do next to an activation, before they part."""
        users: dict[Value, list[Node]] = defaultdict(list)
        for node in second.nodes:
            for operand in operands_of(node):
                users[operand].append(node)
        for node in first.nodes:
            if node in self.taken or node.outputs[0] not in self.activations:
                continue
            for other in self.followers(node, users):
                twins = node, other
                if other not in self.taken and self.are_alike(twins) and self.read_alike(twins):
                    self.pair_up(twins)
                    break

    def followers(self, node: Node, users: dict[Value, list[Node]]) -> Iterator[Node]:
        """The nodes of the second branch that read the partner of an operand."""
        for operand in operands_of(node):
            if operand in self.makers and (partner := self.partners.get(self.makers[operand])):
                yield from (user for output in partner.outputs for user in users[output])

    def with_side_nodes(self, outputs: list[Pair]) -> list[Twins]:
        found = dict.fromkeys(filter(self.agree_in_sizes, self.partners.items()))
        pending = [*outputs, *(pair for twins in found for pair in operand_pairs(twins))]
        while pending:
            pair = pending.pop()
            if is_equal(pair) or pair in self.meeting or pair in self.differing(pair):
                continue
            makers = self.makers[pair[0]], self.makers[pair[1]]
            if makers not in found:
                found[makers] = None
                pending += operand_pairs(makers)
        return list(found)

    def pair_up(self, twins: Twins) -> None:
        self.partners[twins[0]] = twins[1]
        self.taken.update(twins)
        self.meeting.update(zip(twins[0].outputs, twins[1].outputs, strict=True))

    def like_makers(self, pair: Pair) -> Twins | None:
        first, second = (self.makers.get(value) for value in pair)
        if not (first and second and self.are_alike((first, second))):
            return None
        is_same_output = first.outputs.index(pair[0]) == second.outputs.index(pair[1])
        return (first, second) if is_same_output else None

    def are_alike(self, twins: Twins) -> bool:
        if _outline(twins[0]) != _outline(twins[1]) or twins[0].graphs:
            return False
        with_stored = (pair for pair in operand_pairs(twins) if any(v.is_stored for v in pair))
        return all(map(is_equal, with_stored))

    def read_alike(self, twins: Twins) -> bool:
        return not any(map(self.differing, operand_pairs(twins)))

    def agree_in_sizes(self, twins: Twins, depth: int = 0) -> bool:
        """A size or an axis that a branch chose would no longer be known as a number."""
        node = twins[0]
        version = self.registry.signature(node.key).at(node.opset)
        parameters = [version.input_at(index) for index, value in enumerate(node.inputs) if value]
        for parameter, pair in zip(parameters, operand_pairs(twins), strict=True):
            is_size = parameter.python or any(value.symbols is not None for value in pair)
            if is_size and self.differing(pair, depth):
                return False
        return True

    def differing(self, pair: Pair, depth: int = 0) -> set[Pair]:
        """The side values that a branch must choose to give this one: none, or one at its root."""
        if is_equal(pair) or pair in self.meeting:
            return set()
        if pair not in self.differences:
            self.differences[pair] = self.differing_operands(pair, depth + 1)
        return self.differences[pair]

    def differing_operands(self, pair: Pair, depth: int) -> set[Pair]:
        is_side = self.activations.isdisjoint(pair) and depth < _MAX_DEPTH
        makers = self.like_makers(pair) if is_side else None
        if makers is None:
            return {pair}
        if pair[0].symbols is not None:  # It may measure any two activations.
            self.meeting.update(filter(self.activations.issuperset, operand_pairs(makers)))
        if not self.agree_in_sizes(makers, depth):
            return {pair}
        inner = {
            each for operands in operand_pairs(makers) for each in self.differing(operands, depth)
        }
        return inner if len(inner) < 2 else {pair}


def _outline(node: Node) -> Hashable:
    """All but the values of its operands."""
    attributes = {
        name: content_of(each.value) if isinstance(each.value, Value) else repr(each.value)
        for name, each in node.attributes.items()
    }
    operands = tuple(value and (value.type, value.dims and value.rank) for value in node.inputs)
    place = node.key, node.opset, node.provenance.scope
    return place, frozenset(attributes.items()), operands, len(node.outputs)
