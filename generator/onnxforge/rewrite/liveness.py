"""Dropping dead nodes, and counting the uses of every value."""

from __future__ import annotations

from collections import Counter

from onnxforge.core.graph import Graph, Value


def prune(graph: Graph) -> None:
    """Leaves: only nodes that an output depends on, and `use_count` true for every value."""
    uses: Counter[Value] = Counter()
    _prune(graph, uses)
    for value in (*uses, *(output for node in graph.walk() for output in node.outputs)):
        value.use_count = uses[value]


def _prune(graph: Graph, uses: Counter[Value]) -> None:
    uses.update(graph.outputs)
    live = []
    for node in reversed(graph.nodes):
        if any(uses[output] and not output.is_stored for output in node.outputs):
            live.append(node)
            uses.update(value for value in node.inputs if value is not None)
            for inner in node.graphs:
                _prune(inner, uses)
    graph.nodes = live[::-1]
    for value in graph.inputs:
        value.use_count = uses[value]
