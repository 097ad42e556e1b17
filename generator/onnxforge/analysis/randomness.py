"""Which values cannot be compared, because a random node comes before them."""

from __future__ import annotations

from onnxforge.core.graph import Graph, Value, reads
from onnxforge.frontend.registry import Registry


def random_values(graph: Graph, registry: Registry) -> set[Value]:
    random: set[Value] = set()
    for node in graph.nodes:
        inner = [node, *(n for nested in node.graphs for n in nested.walk())]
        if any(registry.bind(n).may_be_random() for n in inner) or random.intersection(reads(node)):
            random.update(node.outputs)
    return random
