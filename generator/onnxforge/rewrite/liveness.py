"""Dropping dead nodes, and counting the uses of every value."""

from __future__ import annotations

from onnxforge.core.graph import Graph, Value


def prune(graph: Graph) -> None:
    """Leaves: only nodes that an output depends on, and `use_count` true for every value."""
    uses: dict[Value, int] = {}
    _prune(graph, uses)
    for value, count in uses.items():
        value.use_count = count


def _prune(graph: Graph, uses: dict[Value, int]) -> None:
    for value in graph.outputs:
        uses[value] = uses.get(value, 0) + 1
    live = []
    for node in reversed(graph.nodes):
        if any(uses.get(output) and not output.is_stored for output in node.outputs):
            live.append(node)
            for value in node.outputs:
                uses.setdefault(value, 0)
            for value in filter(None, node.inputs):
                uses[value] = uses.get(value, 0) + 1
            for inner in node.graphs:
                _prune(inner, uses)
    graph.nodes = live[::-1]
    for value in graph.inputs:
        uses.setdefault(value, 0)
