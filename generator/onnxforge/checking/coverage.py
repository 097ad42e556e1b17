"""The branches and the loops of a model that some inputs leave unchecked."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import torch

from onnxforge.checking.watching import watch
from onnxforge.conversion import Conversion
from onnxforge.core.graph import AttributeKind, Graph, Node


def never_run(
    conversion: Conversion, module: torch.nn.Module, runs: Sequence[Sequence[Any]]
) -> list[str]:
    """Each body in which no statement ran, but not those inside it."""
    if not any(node.graphs for node in conversion.graph.nodes):
        return []
    traces = (trace for origin in conversion.source.origins for trace in origin.traces.values())
    written = {node for trace in traces for node in trace.nodes}
    ran: set[Node] = set()
    for inputs in runs:
        watch(conversion, module, inputs, lambda step: ran.update(step.trace.nodes))

    def idle(graph: Graph) -> Iterator[str]:
        for node in graph.nodes:
            for name, attribute in node.attributes.items():
                if attribute.kind is not AttributeKind.GRAPH:
                    continue
                work = written.intersection(attribute.value.walk())
                if work and work.isdisjoint(ran):
                    yield f"the {name} of {node} ({node.path})"
                else:
                    yield from idle(attribute.value)

    return list(dict.fromkeys(idle(conversion.graph)))  # One If of the file may have become many.
