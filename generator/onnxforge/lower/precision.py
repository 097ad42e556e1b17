"""Which floats follow the module's dtype, so that `.double()` and `.bfloat16()` work.

Activations follow it. Arithmetic on sizes, positions and quantization scales keeps the type that
the model gave it, since bfloat16 cannot even count to 300. It is converted where it meets an
activation.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from onnxforge.core.graph import Graph, Node, Value, reads
from onnxforge.core.types import DType
from onnxforge.frontend.registry import Registry


@dataclass(frozen=True)
class Precision:
    dtype: DType | None = None
    """The type that stands for the module's. None if the model has no single one."""
    positional: frozenset[Value] = frozenset()
    """The values that count, measure or scale, and what is computed from those alone."""
    converted: frozenset[Value] = frozenset()
    """Those that are converted where they are made, since several activations meet them."""

    def follows(self, node: Node) -> bool:
        result = node.outputs[0]
        return not (self.dtype is None or result in self.positional or result in self.converted)


def plan_precision(graph: Graph, registry: Registry) -> Precision:
    used = {*graph.outputs, *(value for node in graph.nodes for value in reads(node))}
    dtypes = {value.dtype for value in used if value.is_weight}
    if not dtypes:
        dtypes = {v.dtype for v in graph.inputs if v.type.is_tensor and v.dtype.is_trainable}
    positional = {value for value in used if value.is_scale}
    _mark_positional(graph, registry, positional)
    positional -= _counts_for_activations(graph, positional)
    dtype = dtypes.pop() if len(dtypes) == 1 else None
    converted = {
        value for value in _shared_by_activations(graph, positional) if value.dtype is dtype
    }
    return Precision(dtype, frozenset(positional - converted), frozenset(converted))


def _shared_by_activations(graph: Graph, positional: set[Value]) -> set[Value]:
    """Computed tensors, such as the cosines of a rotary embedding, that no position depends on."""
    readers: dict[Value, list[Node]] = defaultdict(list)
    for node in graph.nodes:
        for value in positional.intersection(reads(node)):
            readers[value].append(node)
    return {
        value
        for value, nodes in readers.items()
        if value.producer and value.producer.outputs == [value] and value.symbols is None
        if len(nodes) > 1 and not any(n.graphs or n.outputs[0] in positional for n in nodes)
    }


def _mark_positional(graph: Graph, registry: Registry, positional: set[Value]) -> None:
    for node in graph.nodes:
        if node.outputs[0].symbols is not None or _is_positional(node, registry, positional):
            positional.update(node.outputs)
        for inner in node.graphs:
            _mark_positional(inner, registry, positional)
        if node.is_branch:  # It gives floats as activations, but a count stays a count.
            columns = zip(node.outputs, *(inner.outputs for inner in node.graphs), strict=True)
            for result, *sources in columns:
                if result.is_integer and positional.issuperset(sources):
                    positional.add(result)


def _is_positional(node: Node, registry: Registry, positional: set[Value]) -> bool:
    if not all(output.type.is_tensor for output in node.outputs):
        return False
    version = registry.signature(node.key).at(node.opset)
    inputs = [(value, version.input_at(i)) for i, value in enumerate(node.inputs) if value]
    gives_scale = any(output.scale for output in version.outputs)
    if not node.graphs and (gives_scale or any(value.is_scale for value, _ in inputs)):
        return True
    if node.graphs or not all(
        v in positional or (v.is_stored and not v.is_weight) for v, _ in inputs
    ):
        return False
    # A size that only says how many zeros to make leaves them activations, and so does a mask.
    is_mask = node.outputs[0].dtype is DType.BOOL
    return any(
        value in positional and (is_mask or value.dtype is not DType.BOOL)
        for value, parameter in inputs
        if parameter.python != "ints"
    )


def _counts_for_activations(graph: Graph, positional: set[Value]) -> set[Value]:
    """Floats made from an integer tensor that only activations meet, and so take their type."""
    kept = set(graph.outputs)
    converted = set()
    for node in graph.walk():
        if node.graphs or node.outputs[0] in positional:
            kept.update(reads(node))
        match node.inputs, node.outputs:
            case [Value(is_integer=True, numbers=None)], [Value(is_float=True) as result]:
                converted.add(result)
    return converted - kept
