"""Computing once what one module computes twice."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace

from onnxforge.analysis.analyzer import Analyzer
from onnxforge.core.graph import MAX_NUMBERS, AttributeKind, Graph, Node, Value
from onnxforge.core.symbolic import key_of
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite.matching import source

NAME = "duplicates"
_IDENTITY = NodeKind.Identity.value
_PLAIN = {
    AttributeKind.INT, AttributeKind.FLOAT, AttributeKind.STRING, AttributeKind.INTS,
    AttributeKind.FLOATS,
}  # fmt: skip


def share_duplicates(graph: Graph, analyzer: Analyzer) -> bool:
    """Leaves: dead nodes. Tells whether anything changed."""
    changed = False
    known: dict[Hashable, Value] = {}
    # Where no name tells of modules, a weight may be the start of the next block.
    since_last_weight: dict[Hashable, Value] = {}
    for index, node in enumerate(graph.nodes):
        for inner in node.graphs:
            changed |= share_duplicates(inner, analyzer)
        if any(value and value.is_weight for value in node.inputs):
            since_last_weight.clear()
        elif _is_shareable(node, analyzer):
            (result,) = node.outputs
            table = since_last_weight if node.provenance.scope is None else known
            first = table.setdefault(_likeness(node), result)
            if first is not result and result not in graph.outputs:
                alias = replace(node, key=_IDENTITY, opset=25, inputs=[first], attributes={})
                graph.nodes[index] = result.producer = alias
                analyzer.fired.add(f"rewrite.{NAME}")
                changed = True
    return changed


def _is_shareable(node: Node, analyzer: Analyzer) -> bool:
    result, registry = node.outputs[0], analyzer.registry
    if result.symbols is not None or len(node.outputs) > 1 or node.key == _IDENTITY or node.fault:
        return False
    return (
        result.type.is_tensor
        and registry.is_built_in(node.key)
        and not registry.signature(node.key).random
        and all(attribute.kind in _PLAIN for attribute in node.attributes.values())
    )


def _likeness(node: Node) -> Hashable:
    attributes = repr(sorted(node.attributes.items()))
    operands = tuple(value and content_of(source(value)) for value in node.inputs)
    return node.key, node.opset, node.provenance.scope, attributes, operands


def content_of(value: Value) -> Hashable:
    """Equal for values that hold the same, as far as that is quick to tell."""
    is_small = value.is_literal and (value.fixed_size or 0) <= MAX_NUMBERS
    numbers = value.numbers if is_small else value.symbols
    if numbers is None:
        return value
    return value.dtype, numbers.shape, tuple(map(key_of, numbers.flat))
