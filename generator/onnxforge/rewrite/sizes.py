"""Learning what a graph takes for granted about its inputs' sizes.

A few facts make most arithmetic on sizes needless, but show only at some node further on. The
analysis then starts again from inputs that state them. Such a node is usually in the first layer.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from onnxforge.analysis.analyzer import Analyzer, NodeMaker
from onnxforge.core.graph import Graph, Node, Value
from onnxforge.core.symbolic import (
    Atom,
    Dim,
    Symbolic,
    Unknown,
    at_least,
    key_of,
    same,
    unknown_size,
)
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite.matching import operands_of

_RESHAPE = NodeKind.Reshape.value
_GATHERING = {NodeKind.Gather.value, NodeKind.GatherND.value}
_MAX_RESTARTS = 6

Revisions = Mapping[Atom, Symbolic]
"""What is to stand for some sizes of the inputs."""


class _Learned(Exception):
    def __init__(self, revisions: Revisions) -> None:
        self.revisions = revisions


def analyze_with_learned_sizes(graph: Graph, analyzer: Analyzer) -> Graph:
    inputs = [replace(value) for value in graph.inputs]
    for _ in range(_MAX_RESTARTS):
        sizes = _input_sizes(inputs)
        if not (sizes and analyzer.fold):
            break
        analyzer.mend = partial(_look_for_facts, sizes, set())
        try:
            return analyzer.analyze(graph, inputs)
        except _Learned as learned:
            inputs = [_revised(value, learned.revisions) for value in inputs]
        finally:
            analyzer.mend = None
    return analyzer.analyze(graph, inputs)


def _input_sizes(inputs: Sequence[Value]) -> dict[Atom, Symbolic]:
    required = [value for value in inputs if value.type.is_tensor and not value.has_default]
    sizes = [size for value in required for size in value.dims or ()]
    return {atom: size for size in sizes if isinstance(size, Symbolic) and (atom := size.atom)}


def _revised(value: Value, revisions: Revisions) -> Value:
    def revised(size: Dim) -> Dim:
        atom = _atom(size)
        return revisions.get(atom, size) if atom else size

    return replace(value, dims=value.dims and tuple(map(revised, value.dims)))


def _atom(size: Dim) -> Atom | None:
    return size.atom if isinstance(size, Symbolic) else None


def _look_for_facts(
    sizes: Mapping[Atom, Symbolic], seen: set[Hashable], node: Node, op: NodeMaker
) -> None:
    """`seen` are the sizes that have been looked at."""
    if op.analyzer.is_nested:
        return
    if node.key == _RESHAPE and op.analyzer.registry.is_built_in(_RESHAPE):
        try:
            revisions = _equal_sizes(op.analyzer.registry.bind(node), sizes)
        except Unknown:
            revisions = {}
        if revisions:
            raise _Learned(revisions)
    if node.key in _GATHERING and (revisions := _same_batch(node, sizes)):
        raise _Learned(revisions)
    for value in filter(None, node.inputs):
        for size in value.dims or ():
            if isinstance(size, Symbolic) and (size.form, size.minimum) not in seen:
                seen.add((size.form, size.minimum))
                if revisions := _sizes_under_a_kernel(value, sizes) or _nonzero_sizes(size, sizes):
                    raise _Learned(revisions)


def _equal_sizes(reshape: Any, sizes: Mapping[Atom, Symbolic]) -> Revisions:
    """Sizes of one name are equal where a Reshape would otherwise mix up samples or positions."""
    revisions: dict[Atom, Symbolic] = {}
    for have, want in _kept_sizes(reshape):
        if key_of(have) == key_of(want):
            continue
        atoms = [atom for size in (have, want) for atom in _sources(size)]
        labels = {atom.label for atom in atoms}
        if not (_sources(have) and _sources(want)) or len(labels) > 1 or None in labels:
            return {}
        given = [atom for atom in sizes if atom in atoms]
        revisions |= {atom: sizes[given[0]] for atom in given[1:]}
    # Replacing one size by another that is itself replaced would prove nothing.
    return {old: new for old, new in revisions.items() if new.atom not in revisions}


def _same_batch(gather: Node, sizes: Mapping[Atom, Symbolic]) -> Revisions:
    """A mask that is read once for each sample of another input has as many samples."""
    data, indices = operands_of(gather)
    if data.producer and data.producer.key == NodeKind.Flatten.value:
        data = operands_of(data.producer)[0]
    elif gather.key != NodeKind.GatherND.value:
        return {}
    if data.is_float or len(data.dims or ()) != 2 or len(indices.dims or ()) < 2:
        return {}
    own, other = _atom(data.shape[0]), _atom(indices.shape[0])
    if not (own and other and own.label) or own is other or not sizes.keys() >= {own, other}:
        return {}
    first, second = (atom for atom in sizes if atom in (own, other))
    return {second: sizes[first]} if own.label == other.label else {}


def _sizes_under_a_kernel(value: Value, sizes: Mapping[Atom, Symbolic]) -> Revisions:
    """The sizes of inputs that a node would have rejected had they been 0."""
    needed = [_atom(size) for size in value.dims or () if at_least(size, 1)]
    unproven = [atom for atom in needed if atom and atom in sizes and not atom.minimum]
    return {atom: unknown_size(atom.label, minimum=1) for atom in unproven}


def _kept_sizes(reshape: Any) -> list[tuple[Dim, Dim]]:
    """The sizes that a Reshape is plainly meant to keep, each with what its target says."""
    data, target = reshape.data, tuple(reshape.shape)
    kept = data.rank - 1
    is_fixed = all(isinstance(size, int) for size in (*data.shape[-1:], *target[kept:]))
    splits_heads = kept >= 2 and len(target) - kept in (2, 3) and is_fixed
    # `ids.view(-1, length)`
    is_rows = data.is_integer and data.rank == len(target) == 2 and any(same(n, -1) for n in target)
    if not (splits_heads or is_rows):
        return []
    pairs = zip(data.shape if is_rows else data.shape[:kept], target, strict=False)
    return [(have, want) for have, want in pairs if not same(want, -1)]


def _sources(size: Dim) -> list[Atom]:
    """The size itself, or those that were broadcast to give it, if each is nothing but an atom."""
    atom = _atom(size)
    members = [Symbolic(form).atom for form in atom.members] if atom else []
    return [each for each in members or [atom] if each] if all(members) else []


def _nonzero_sizes(size: Symbolic, sizes: Mapping[Atom, Symbolic]) -> Revisions:
    """A Reshape puts another number in place of a size of 0.

    Where its result is broadcast with that very size, the graph fails unless the size is not 0.
    """
    members = _sources(size)
    for member in members:
        if member.replaces_zero is None:
            continue
        replaced, substitute = member.replaces_zero
        zeros = _sources(Symbolic(replaced))
        if isinstance(substitute, int) and substitute > 1 and set(zeros) <= set(members):
            unproven = [atom for atom in zeros if atom in sizes and not atom.minimum]
            return {atom: unknown_size(atom.label, minimum=1) for atom in unproven}
    return {}
