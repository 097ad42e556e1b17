"""Making one graph of an If whose branches apply the same layers, as a merged decoder's do.

What both compute runs once, outside. Small Ifs remain where they differ.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter

from onnxforge.core.graph import (
    Attribute,
    AttributeKind,
    Graph,
    Node,
    Provenance,
    Value,
    in_running_order,
    reads,
)
from onnxforge.core.tensor_name import Path, common_prefix
from onnxforge.frontend.registry import Registry
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite.twins import (
    Pair,
    Twins,
    find_twins,
    is_equal,
    is_layer,
    operand_pairs,
    output_pairs,
    twin_layers,
)

_LEAST_LAYERS = 3
"""With fewer in common, two plain branches read better."""
_MOST_REPEATED = 8
_SIDES = (0, 1)


def join_branches(graph: Graph, registry: Registry) -> Graph | None:
    """Needs: no dead nodes. Gives a graph that has to be analysed again, if anything is joined."""
    nodes: list[Node] = []
    for node in graph.nodes:
        joined = _Joining(node, registry).nodes() if _is_worth_joining(node, registry) else None
        nodes += joined or [node]
    return replace(graph, nodes=nodes) if nodes != graph.nodes else None


def _is_worth_joining(node: Node, registry: Registry) -> bool:
    if node.key != NodeKind.If.value or not registry.is_built_in(node.key) or node.fault:
        return False
    fewest = min(sum(map(is_layer, branch.nodes)) for branch in node.graphs)
    if len(twin_layers(*node.graphs)) < max(_LEAST_LAYERS, fewest / 2):
        return False
    # A node may be copied into several of the small Ifs, so it must give the same each time.
    inner = [each for branch in node.graphs for each in branch.walk()]
    return not any(each.fault or registry.bind(each).may_be_random() for each in inner)


@dataclass(frozen=True)
class _Choice:
    """A value that depends on the branch."""

    pair: Pair
    output: int | None = None
    """For an output of the If, its number. That is chosen apart, so that a cache can keep it."""


_Part = Twins | _Choice


class _Joining:
    def __init__(self, origin: Node, registry: Registry) -> None:
        self.origin = origin
        self.branches = first, second = origin.graphs
        self.positions = {
            node: n for branch in self.branches for n, node in enumerate(branch.nodes)
        }
        self.makers = {value: node for node in self.positions for value in node.outputs}
        self.twins = find_twins(first, second, registry)
        self.shared: dict[Pair, Twins] = {
            pair: twins for twins in self.twins for pair in _result_pairs(twins)
        }
        self.homes = {value: twins for pair, twins in self.shared.items() for value in pair}
        self.outputs = output_pairs(first, second)
        self.joined: dict[Pair | _Choice, Value] = {}
        self.stand_ins: dict[Value, Value] = {}
        """For a value of a branch, one outside that is equal to it if that branch is taken."""

    def nodes(self) -> list[Node] | None:
        """None if the branches run their layers in different orders, or differ too much."""
        needs = self.needs()
        try:
            parts = list(TopologicalSorter(needs).static_order())
        except CycleError:
            return None
        by_level: dict[int, list[_Part]] = defaultdict(list)
        for part, level in self.levels(parts, needs).items():
            by_level[level].append(part)
        places: dict[Node, int] = {}
        ifs: list[Node] = []
        for level in sorted(by_level):
            for twins in (part for part in by_level[level] if not isinstance(part, _Choice)):
                places[self.shared_node(twins)] = self.positions[twins[1]]
            choices = [part for part in by_level[level] if isinstance(part, _Choice)]
            ifs += self.small_ifs(choices)
        if _repeat_too_much(ifs):
            return None
        results = [self.value_of(pair, number) for number, pair in enumerate(self.outputs)]
        # An If stands just before the first node that needs it.
        ordered = in_running_order([*sorted(places, key=places.__getitem__), *ifs])
        return [*ordered, *map(self.alias, results, self.origin.outputs)]

    def levels(self, parts: list[_Part], needs: dict[_Part, list[_Part]]) -> dict[_Part, int]:
        """Choices of one level do not depend on one another, so they can share an If."""
        levels: dict[_Part, int] = {}
        for part in parts:
            after = (levels[other] + isinstance(other, _Choice) for other in needs[part])
            levels[part] = max(after, default=0)
        # Nothing waits for an output, so it joins the first choice that computes it anyway.
        choices = sorted(
            (part for part in parts if isinstance(part, _Choice)), key=levels.__getitem__
        )
        first_needed: dict[Node, int] = {}
        for choice in (each for each in choices if each.output is None):
            for node in self.computation(choice.pair, self.homes.__contains__)[0]:
                first_needed.setdefault(node, levels[choice])
        for choice in (each for each in choices if each.output is not None):
            makers = (self.makers[value] for value in choice.pair if value in self.makers)
            levels[choice] = max([levels[choice], *(first_needed.get(n, 0) for n in makers)])
        return levels

    def part_for(self, pair: Pair, output: int | None = None) -> _Part | None:
        return None if is_equal(pair) else self.shared.get(pair) or _Choice(pair, output)

    def value_of(self, pair: Pair, output: int | None = None) -> Value:
        if is_equal(pair):
            return pair[0]
        return self.joined[pair if pair in self.shared else _Choice(pair, output)]

    def needs(self) -> dict[_Part, list[_Part]]:
        needs: dict[_Part, list[_Part]] = {
            twins: [part for pair in operand_pairs(twins) if (part := self.part_for(pair))]
            for twins in self.twins
        }
        parts = [self.part_for(pair, number) for number, pair in enumerate(self.outputs)]
        parts += [part for operands in needs.values() for part in operands]
        for choice in (part for part in parts if isinstance(part, _Choice)):
            _, given = self.computation(choice.pair, self.homes.__contains__)
            needs[choice] = [self.homes[value] for value in given]
        return needs

    def computation(
        self, ends: Iterable[Value], is_given: Callable[[Value], bool]
    ) -> tuple[list[Node], list[Value]]:
        """The nodes of the branches that compute `ends`, and the given values that those read."""
        nodes: dict[Node, None] = {}
        given: dict[Value, None] = {}
        pending = list(ends)
        while pending:
            value = pending.pop()
            if is_given(value):
                given[value] = None
            elif (node := self.makers.get(value)) and node not in nodes:
                nodes[node] = None
                pending += reads(node)
        return sorted(nodes, key=self.positions.__getitem__), list(given)

    def shared_node(self, twins: Twins) -> Node:
        operands = iter(map(self.value_of, operand_pairs(twins)))
        inputs = [value and next(operands) for value in twins[1].inputs]
        outputs = [self.join(pair, pair) for pair in _result_pairs(twins)]
        return replace(twins[1], inputs=inputs, outputs=outputs)

    def join(self, key: Pair | _Choice, pair: Pair) -> Value:
        # `verify` looks a name up in the branch that runs.
        value = self.joined[key] = Value(pair[0].name if pair[0].name == pair[1].name else "")
        if not isinstance(key, _Choice) or key.output is None:
            for own in (each for each in pair if each in self.makers):
                self.stand_ins.setdefault(own, value)
        return value

    def small_ifs(self, choices: Sequence[_Choice]) -> list[Node]:
        """One for each module that has choices."""
        by_scope: dict[Path | None, list[_Choice]] = defaultdict(list)
        for choice in choices:
            by_scope[self.scope_of(choice)].append(choice)
        bodies = {
            scope: [self.body([choice.pair[side] for choice in group]) for side in _SIDES]
            for scope, group in by_scope.items()
        }
        nodes = []
        for scope, group in by_scope.items():
            graphs = dict(zip(self.branches, bodies[scope], strict=True))
            attributes = {
                name: Attribute(each.kind, graphs[each.value])
                for name, each in self.origin.attributes.items()
                if each.kind is AttributeKind.GRAPH
            }
            outputs = [self.join(choice, choice.pair) for choice in group]
            place = Provenance(scope)
            nodes.append(
                replace(self.origin, outputs=outputs, attributes=attributes, provenance=place)
            )
        return nodes

    def scope_of(self, choice: _Choice) -> Path | None:
        makers = [self.makers[value] for value in choice.pair if value in self.makers]
        own = [node for node in makers if node.outputs[0] not in self.stand_ins] or makers
        scopes = [node.provenance.scope for node in own if node.provenance.scope is not None]
        return common_prefix(scopes) if scopes else None

    def body(self, results: list[Value]) -> Graph:
        nodes, given = self.computation(results, self.stand_ins.__contains__)
        aliases = [self.alias(self.stand_ins[value], value) for value in given]
        return Graph([], [*aliases, *nodes], results, [Value("") for _ in results])

    def alias(self, value: Value, other_name: Value) -> Node:
        return Node(NodeKind.Identity.value, 25, [value], [other_name], path=self.origin.path)


def _result_pairs(twins: Twins) -> list[Pair]:
    return list(zip(twins[0].outputs, twins[1].outputs, strict=True))


def _repeat_too_much(nodes: Iterable[Node]) -> bool:
    """A mask that only one branch has is computed in each layer that needs it, if that is short."""
    seen: set[Node] = set()
    for body in (body for node in nodes for body in node.graphs):
        again = [node for node in body.nodes if node in seen and node.outputs[0].symbols is None]
        if len(again) > _MOST_REPEATED or any(map(is_layer, again)):
            return True
        seen.update(body.nodes)
    return False
