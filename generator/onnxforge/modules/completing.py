"""Completing a module of which the file shows only the keys of the layers."""

from __future__ import annotations

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from onnxforge.core.graph import Node, Value, reads
from onnxforge.core.tensor_name import Path, is_index, is_within, prefixes

Scopes = dict[Node, Path]


def complete_modules(
    scopes: Scopes, stated: Mapping[Node, Path], activations: Collection[Value]
) -> None:
    """Move the nodes that are not `stated` into the modules that they work for.

    `scopes` has the nodes in an order that they can run in.
    """
    if modules := _known_by_keys_alone(stated):
        completion = _Completion(scopes, stated, activations)
        for module in sorted(modules, key=len, reverse=True):
            completion.complete(module)


def _known_by_keys_alone(stated: Mapping[Node, Path]) -> list[Path]:
    """The modules with several layers, apart from lists and from those that a node names."""
    layers: dict[Path, set[Path]] = defaultdict(set)
    for scope in {scope for node, scope in stated.items() if node.provenance.scope is None}:
        for module in prefixes(scope[:-1]):
            layers[module].add(scope)
    if not layers:
        return []
    named = {path for node in stated for path in prefixes(node.provenance.scope or ())}
    return sorted(
        module
        for module, inside in layers.items()
        if len(inside) > 1 and module not in named
        if not any(is_index(layer[len(module)]) for layer in inside)
    )


class _Completion:
    def __init__(
        self, scopes: Scopes, stated: Collection[Node], activations: Collection[Value]
    ) -> None:
        self.scopes = scopes
        self.stated = stated
        self.activations = activations
        self.position = {node: index for index, node in enumerate(scopes)}
        self.makers = {value: node for node in scopes for value in node.outputs}
        self.users: dict[Value, list[Node]] = defaultdict(list)
        self.inside: dict[Path, set[Node]] = defaultdict(set)
        for node, scope in scopes.items():
            self._put(node, scope)
            for value in reads(node):
                self.users[value].append(node)

    def complete(self, module: Path) -> None:
        for node in self._ending(module):
            self._put(node, module)
        for node in self._opening(module):
            self._put(node, module)

    def _put(self, node: Node, scope: Path) -> None:
        self.scopes[node] = scope
        for module in prefixes(scope):
            self.inside[module].add(node)

    def _is_free(self, node: Node, module: Path) -> bool:
        """Whether it is in a module around this one only because nothing said more."""
        is_around = node not in self.inside[module] and is_within(module, self.scopes[node])
        return is_around and node not in self.stated and not node.graphs

    def _operands(self, node: Node) -> list[Value]:
        return [value for value in reads(node) if value in self.activations]

    def _ending(self, module: Path) -> list[Node]:
        """The nodes after which the module has one result, as after a gate or an attention."""
        members = set(self.inside[module])
        taken: list[Node] = []
        following = self._following(module)
        while self._result_count(members) > 1:
            if (node := next(following, None)) is None:
                return []
            members.add(node)
            taken.append(node)
        return taken

    def _following(self, module: Path) -> Iterator[Node]:
        """In order, the free nodes that need only its values and those that came before it."""
        members = self.inside[module]
        start = min(map(self.position.__getitem__, members))
        reached, queued = set(members), set(members)
        pending = sorted((self.position[node], node) for node in members)
        while pending:
            _, node = heapq.heappop(pending)
            if node not in members:
                makers = (self.makers[v] for v in self._operands(node) if v in self.makers)
                is_ready = all(each in reached or self.position[each] < start for each in makers)
                if not (is_ready and self._is_free(node, module)):
                    continue
                reached.add(node)
                yield node
            for user in {user for value in node.outputs for user in self.users[value]} - queued:
                queued.add(user)
                heapq.heappush(pending, (self.position[user], user))

    def _result_count(self, members: set[Node]) -> int:
        made = (value for node in members for value in node.outputs if value in self.activations)
        return sum(_is_read_outside(value, self.users[value], members) for value in made)

    def _opening(self, module: Path) -> list[Node]:
        """The nodes that work only for the module, on tensors that it takes anyway."""
        members = self.inside[module]
        taken = {value for node in members for value in self._operands(node)}
        before = {self.makers[value] for value in taken if value in self.makers}
        return [
            node
            for node in before
            if self._is_free(node, module) and taken.issuperset(self._operands(node))
            if not any(_is_read_outside(v, self.users[v], members) for v in node.outputs)
        ]


def _is_read_outside(value: Value, users: Sequence[Node], members: set[Node]) -> bool:
    """One that is in use, but by no node, is an output of the graph."""
    return not members.issuperset(users) if users else value.use_count > 0
