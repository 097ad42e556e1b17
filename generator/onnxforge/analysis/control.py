"""The types and shapes that flow through branches and loops."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace

from onnxforge.core.code import Code
from onnxforge.core.graph import Graph, Value
from onnxforge.core.symbolic import Dim, Shape, Symbolic, at_least, key_of, same, unknown_size
from onnxforge.core.types import DType, Type
from onnxforge.rules.control import Along, Branch, Repeat
from onnxforge.rules.operator import object_array

AnalyzeBody = Callable[[Graph, list[Value]], Graph]


@dataclass
class LoopMemory:
    """What earlier passes found. Finding it anew in each pass over an outer loop would take
    exponential time."""

    varying: dict[Graph, list[tuple[bool, ...] | None]] = field(default_factory=dict)
    """For each state of a body, the axes that were seen to change size, or None for its rank."""
    elements: dict[Graph, dict[int, Shape | None]] = field(default_factory=dict)
    """For each state that starts as an empty list, the shape of what the body puts into it."""


def analyze_branch(
    branch: Branch, outputs: list[Value], analyze: AnalyzeBody
) -> dict[Graph, Graph]:
    """Describe the outputs, and give the analysed graph for each of the branch's."""
    then, otherwise = analyze(branch.then, []), analyze(branch.otherwise, [])
    for output, left, right in zip(outputs, then.outputs, otherwise.outputs, strict=True):
        output.type = _joined_type(left.type, right.type)
        output.dims = _joined_shape(left.dims, right.dims)
    return {branch.then: then, branch.otherwise: otherwise}


def differ_in_rank(graphs: Sequence[Graph]) -> bool:
    """Whether they are two branches, of which one gives some tensor more axes than the other."""
    if len(graphs) != 2:
        return False
    pairs = zip(graphs[0].outputs, graphs[1].outputs, strict=True)
    return any(
        a.type == b.type and a.dims is not None and b.dims is not None and a.rank != b.rank
        for a, b in pairs
    )


def analyze_repeat(
    loop: Repeat,
    outputs: list[Value],
    analyze: AnalyzeBody,
    memory: LoopMemory,
    is_empty: Callable[[Value], bool],
) -> dict[Graph, Graph]:
    skipped = 2 * loop.counted
    expected = skipped + len(loop.state) + len(loop.sources)
    if len(loop.body.inputs) != expected:
        raise ValueError(f"its body takes {len(loop.body.inputs)} inputs instead of {expected}")
    declared = loop.body.inputs[skipped:]
    types = [
        d.type if d.type.is_optional else v.type for v, d in zip(loop.state, declared, strict=False)
    ]

    def analyze_body(shapes: Sequence[Shape | None]) -> Graph:
        facts = [*_counter(loop), *map(Value, [""] * len(types), types, shapes), *_items(loop)]
        for fact, original in zip(facts, loop.body.inputs, strict=True):
            fact.name = original.name
        return analyze(loop.body, facts)

    # Assume that the state keeps its shapes, and forget each size that the body changes.
    forgotten: set[Hashable] = set()
    shapes = [value.dims for value in loop.state]
    # Any shape is true of the elements of an empty list, so take one that the body may keep.
    empty = [index for index, value in enumerate(loop.state) if is_empty(value)]
    if empty and loop.body not in memory.elements:
        trial = analyze_body(shapes)
        guesses = {index: _inserted_shape(trial, trial.inputs[skipped + index]) for index in empty}
        memory.elements[loop.body] = guesses
    for index in empty:
        shapes[index] = _fixed_sizes(memory.elements[loop.body].get(index), forgotten)
    if loop.body in memory.varying:
        known = zip(shapes, memory.varying[loop.body], strict=True)
        shapes = [_forget(*pair, forgotten) for pair in known]
    while True:
        body = analyze_body(shapes)
        after = body.outputs[int(loop.counted) :]
        if len(after) != len(shapes) + len(loop.results):
            raise ValueError("its body gives the wrong number of outputs")
        joined = [_joined_shape(s, v.dims, forgotten) for s, v in zip(shapes, after, strict=False)]
        if all(same(new, old) for new, old in zip(joined, shapes, strict=True)):
            break
        shapes = joined
    memory.varying[loop.body] = [
        None if shape is None else tuple(key_of(size) in forgotten for size in shape)
        for shape in shapes
    ]
    if len(outputs) > len(after):
        raise ValueError("it has more outputs than its body gives")
    for output, kind, shape, last in zip(outputs, types, shapes, after, strict=False):
        _joined_type(kind, last.type)
        output.type = last.type
        output.dims = shape and tuple(
            unknown_size() if key_of(s) in forgotten else s for s in shape
        )
    body.declared = list(map(_completed, body.declared, body.outputs))
    declared_results = replace(loop, body=body).declared_results
    items = zip(after[len(shapes) :], loop.results, declared_results, strict=True)
    for output, (item, along, stated) in zip(outputs[len(shapes) :], items, strict=False):
        output.type = item.type if along else item.type.inside("seq")
        output.dims = _stacked_shape(loop, item, along, stated)
    return dict.fromkeys(filter(None, (loop.body, loop.body.wraps)), body)


def _inserted_shape(body: Graph, items: Value) -> Shape | None:
    """That of the first tensor which a node takes together with the list, and of its type."""
    nodes = (node for node in body.walk() if items in node.inputs)
    operands = (value for node in nodes for value in node.inputs if value is not None)
    return next((value.dims for value in operands if value.type == items.type.element), None)


def _fixed_sizes(shape: Shape | None, forgotten: set[Hashable]) -> Shape | None:
    return _forget(shape, tuple(not isinstance(size, int) for size in shape or ()), forgotten)


def _forget(
    shape: Shape | None, varies: tuple[bool, ...] | None, forgotten: set[Hashable]
) -> Shape | None:
    if shape is None or varies is None or len(varies) != len(shape):
        return None
    sizes = list(shape)
    for axis in itertools.compress(range(len(shape)), varies):
        sizes[axis] = unknown_size()
        forgotten.add(key_of(sizes[axis]))
    return tuple(sizes)


def _completed(declared: Value, inferred: Value) -> Value:
    """What a body declares of an output, with inference filling in what it leaves open."""
    if inferred.dims is None:
        return declared
    if declared.dims is None or declared.rank != inferred.rank:
        return replace(declared, dims=inferred.dims)
    pairs = zip(declared.dims, inferred.dims, strict=True)
    sizes = tuple(stated if isinstance(stated, int) else found for stated, found in pairs)
    return replace(declared, dims=sizes)


def _counter(loop: Repeat) -> list[Value]:
    if not loop.counted:
        return []
    # Lowering binds this number to the loop's variable, so its recipe is never written.
    number = unknown_size().as_size(Code("None"))
    trip = Value("", Type(DType.INT64), (), symbols=object_array([number], ()))
    return [trip, Value("", Type(DType.BOOL), None)]


def _items(loop: Repeat) -> list[Value]:
    items = []
    for source, along in loop.sources:
        dims = source.dims
        if along and dims is not None:
            sizes = list(dims)
            if not -len(sizes) <= along.axis < len(sizes):
                raise ValueError(f"it cannot scan the axis {along.axis} of the shape {sizes}")
            del sizes[along.axis]
            dims = tuple(sizes)
        elif source.type.is_sequence:
            dims = dims and tuple(s if isinstance(s, int) else unknown_size() for s in dims)
        items.append(
            Value("", source.type.element if source.type.is_sequence else source.type, dims)
        )
    return items


def _stacked_shape(loop: Repeat, item: Value, along: Along | None, stated: Value) -> Shape | None:
    if along is None or item.dims is None:
        return None
    if not -item.rank - 1 <= along.axis <= item.rank:
        raise ValueError(
            f"the axis {along.axis} is out of range for results of rank {item.rank + 1}"
        )
    trips: Dim = next((v.dims[a.axis] for v, a in loop.sources if a and v.dims), unknown_size())
    sizes = [size if isinstance(size, int) else unknown_size() for size in item.dims]
    sizes.insert(along.axis % (len(sizes) + 1), trips)
    if isinstance(trips, int) and trips > 0:
        return tuple(sizes)
    # After no trips, the shape is the declared one, whatever the body would have given.
    return _joined_shape(sizes, along.empty_shape(stated))


def _joined_type(left: Type, right: Type) -> Type:
    if left == right or (left.is_optional and left.element == right):
        return left
    if right.is_optional and right.element == left:
        return right
    raise ValueError(f"one of its outputs is {left} on one path and {right} on another")


def _shared_label(*sizes: Dim) -> str | None:
    labels = {size.label if isinstance(size, Symbolic) else None for size in sizes}
    return labels.pop() if len(labels) == 1 else None


def _joined_shape(
    left: Sequence[Dim] | None, right: Sequence[Dim] | None, forgotten: set[Hashable] | None = None
) -> Shape | None:
    """What two shapes have in common. Sizes in `forgotten` already stand for anything."""
    if left is None or right is None or len(left) != len(right):
        return None
    forgotten = set() if forgotten is None else forgotten
    joined = []
    for size, other in zip(left, right, strict=True):
        if not (same(size, other) or key_of(size) in forgotten):
            size = unknown_size(_shared_label(size, other))
            forgotten.add(key_of(size))
        elif same(size, other) and at_least(size, 1) and not at_least(other, 1):
            size = other  # Only one of the two paths has shown that it is not 0.
        joined.append(size)
    return tuple(joined)
