"""Telling the activations of a network from what is computed on the side, such as a mask."""

from __future__ import annotations

from dataclasses import dataclass, field

from onnxforge.core.graph import Graph, Node, Role, Value, reads
from onnxforge.core.types import DType


@dataclass
class Flow:
    given: set[Value] = field(default_factory=set)
    """What depends on the elements of an input, and not merely on its sizes."""
    learned: set[Value] = field(default_factory=set)
    """What comes from applying a weight to such a value."""
    activations: set[Value] = field(default_factory=set)
    """What is learned, or comes from an input of floats."""


def trace_flow(graph: Graph) -> Flow:
    flow = Flow(given=set(graph.inputs))
    flow.activations.update(value for value in graph.inputs if value.is_float)
    _trace(graph, flow)
    return flow


def _trace(graph: Graph, flow: Flow) -> None:
    for node in graph.nodes:
        if node.is_branch:
            _trace_branches(node, flow)
            continue
        results = [value for value in node.outputs if value.symbols is None]
        results += [value for inner in node.graphs for value in inner.inputs]
        _pass_on(set(reads(node)), results, flow)
        for inner in node.graphs:
            _trace(inner, flow)


def _trace_branches(node: Node, flow: Flow) -> None:
    """Each result is what a branch gives for it. A choice between two masks is a mask."""
    for inner in node.graphs:
        _trace(inner, flow)
        for result, source in zip(node.outputs, inner.outputs, strict=True):
            _pass_on({source}, [result], flow)


def _pass_on(operands: set[Value], results: list[Value], flow: Flow) -> None:
    is_given = not operands.isdisjoint(flow.given)
    is_learned = not operands.isdisjoint(flow.learned)
    is_learned |= is_given and any(map(_was_trained, operands))
    if is_given:
        flow.given.update(results)
    if is_learned:
        flow.learned.update(results)
    if is_learned or not operands.isdisjoint(flow.activations):
        flow.activations.update(results)


def _was_trained(value: Value) -> bool:
    is_quantized = value.dtype.bits <= 8 and value.dtype is not DType.BOOL
    return value.is_weight or (value.is_stored and value.role is Role.BUFFER and is_quantized)
