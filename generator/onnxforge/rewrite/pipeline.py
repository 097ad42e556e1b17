"""The rewriting passes, in order."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from onnxforge.analysis.analyzer import Analyzer
from onnxforge.core.graph import Graph, Node, Value
from onnxforge.core.kinds import OperatorKey
from onnxforge.core.symbolic import Unknown
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite import (
    activations,
    attention,
    broadcasting,
    choices,
    convolutions,
    cuts,
    dequantize,
    duplicates,
    heads,
    images,
    indexing,
    layers,
    layouts,
    masks,
    norms,
    qdq,
    quantized,
    recurrences,
    reductions,
    repetition,
    rotary,
    spellings,
    splits,
    views,
    weights,
)
from onnxforge.rewrite.intervals import mark_nonnegative_indices
from onnxforge.rewrite.lists import reuse_lists
from onnxforge.rewrite.liveness import prune
from onnxforge.rewrite.matching import Pattern, Site, source
from onnxforge.rules.inference import blaming

PASSES: tuple[Sequence[Pattern], ...] = (
    (
        *layouts.PATTERNS,
        *broadcasting.PATTERNS,
        *cuts.PATTERNS,
        *repetition.PATTERNS,
        *indexing.PATTERNS,
        *masks.PATTERNS,
        *choices.PATTERNS,
        *reductions.PATTERNS,
        *views.EARLY_PATTERNS,
        *heads.PATTERNS,
        *convolutions.PATTERNS,
    ),
    (*activations.PATTERNS, *norms.PATTERNS, *rotary.PATTERNS),
    # Before the layers, which would take the product with a stored value for a Linear.
    attention.PATTERNS,
    (*layers.PATTERNS, *quantized.PATTERNS, *qdq.PATTERNS),
    # These merge the steps that the idioms above are recognised by.
    # A table that a linear layer shares is a weight only once that layer is found.
    (*images.PATTERNS, *views.PATTERNS, *spellings.PATTERNS, layers.EMBEDDING),
)
REWRITES = (
    *dict.fromkeys(each.name for patterns in (dequantize.PATTERNS, *PASSES) for each in patterns),
    *splits.NAMES,
    duplicates.NAME,
    recurrences.NAME,
    weights.NAME,
)


def rewrite(graph: Graph, analyzer: Analyzer) -> set[Value]:
    """Needs: an analysed graph. Leaves: no dead nodes, and true use counts.

    Gives the values that are now computed another way, and so may round differently.
    """
    fused: set[Value] = set()
    prune(graph)
    _store_weights(graph, analyzer)
    if analyzer.registry.is_built_in(NodeKind.Identity.value):
        for patterns in (dequantize.PATTERNS, *PASSES) if analyzer.dequantize else PASSES:
            fused |= _run_pass(graph, patterns, analyzer)
        if recurrences.drop_zero_states(graph, analyzer):
            prune(graph)
        if duplicates.share_duplicates(graph, analyzer):
            prune(graph)
        if splits.gather_parts(graph, analyzer):
            prune(graph)
    mark_nonnegative_indices(graph, analyzer.registry)
    reuse_lists(graph, analyzer.registry)
    return fused


def _run_pass(graph: Graph, patterns: Sequence[Pattern], analyzer: Analyzer) -> set[Value]:
    by_root: dict[OperatorKey, list[Pattern]] = defaultdict(list)
    for pattern in patterns:
        for root in pattern.roots:
            if analyzer.registry.is_built_in(root.value):
                by_root[root.value].append(pattern)
    replaced: set[Value] = set()
    _sweep(graph, by_root, analyzer, replaced)
    if replaced:
        prune(graph)
        _store_weights(graph, analyzer)
    return replaced


def _store_weights(graph: Graph, analyzer: Analyzer) -> None:
    while weights.store_rearranged_weights(graph, analyzer.registry):
        analyzer.fired.add(f"rewrite.{weights.NAME}")
        prune(graph)


def _sweep(
    graph: Graph,
    patterns: Mapping[OperatorKey, Sequence[Pattern]],
    analyzer: Analyzer,
    replaced: set[Value],
) -> None:
    """Visit each node, and then those that replace it. So no pattern may undo one of its pass."""
    pending, graph.nodes = graph.nodes[::-1], []
    outputs = set(graph.outputs)
    bound: dict[Node, Any] = {}
    while pending:
        node = pending.pop()
        for inner in node.graphs:
            _sweep(inner, patterns, analyzer, replaced)
        result = node.outputs[0]
        is_computed = result.symbols is None and not node.fault
        if is_computed and node.key in patterns:
            site = Site(analyzer, [], node, is_output=result in outputs, bound=bound)
            with blaming(node):
                is_replaced = any(_apply(pattern, site) for pattern in patterns[node.key])
            if is_replaced:
                replaced.add(result)
                pending += reversed(site.nodes)
                continue
        graph.nodes.append(node)


def _apply(pattern: Pattern, site: Site) -> bool:
    try:
        result = pattern.replace(site)
    except Unknown:
        result = None
    if result is None:
        site.nodes.clear()
        return False
    # The old value stays, with all that is known of it, so that its users need no change.
    if site.nodes and site.nodes[-1].outputs == [result] and result.symbols is None:
        node = site.nodes[-1]
        site.output.also_dims = result.dims
    else:
        identity = NodeKind.Identity.value
        node = replace(site.origin, key=identity, opset=25, inputs=[source(result)], attributes={})
        site.nodes.append(node)
    node.outputs, site.output.producer = [site.output], node
    site.bound.pop(node, None)
    site.analyzer.fired.add(f"rewrite.{pattern.name}")
    return True
