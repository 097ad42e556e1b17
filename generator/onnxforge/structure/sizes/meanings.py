"""Finding the axes that a person would name: classes, vocabulary, width and heads."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from onnxforge.core.graph import Value
from onnxforge.lower.program import Layer
from onnxforge.structure.sizes.axes import Axis, Combining, Groups, fixed
from onnxforge.structure.sizes.constraining import Survey

_LEAST_LAYERS_OF_ONE_WIDTH = 4


@dataclass(frozen=True)
class Projection:
    """A linear layer, by the sizes of its input and its output."""

    source: Axis
    target: Axis


def projections(found: Survey) -> list[Projection]:
    layers = zip(_sizes_for(found, "in_features"), _sizes_for(found, "out_features"), strict=True)
    return [Projection(source, target) for source, target in layers if source and target]


def named_axes(found: Survey, groups: Groups, outputs: Sequence[Value]) -> dict[str, Axis]:
    """Axes of one meaning and size are joined. Those that matter most to a user come first."""
    linear = projections(found)
    width = _width(linear, groups)
    candidates = {
        "vocabulary": _vocabulary(found),
        "width": [width] if width else [],
        "heads": [heads for heads, _, _ in found.attending],
        "kv_heads": [keys for heads, keys, _ in found.attending if keys.size != heads.size],
        "hidden_width": _hidden(linear, groups, width) if width else [],
    }
    named = {}
    for name, axes in candidates.items():
        if len({axis.size for axis in axes}) == 1 and axes[0].size > 1:
            groups.join(axes)
            named[name] = axes[0]
    taken = {groups[axis] for axis in named.values()}
    output = _outputs(found, groups, outputs, taken)
    classes, vocabulary = output.get("classes"), named.get("vocabulary")
    if classes and vocabulary and classes.size == vocabulary.size:
        groups.join([vocabulary, classes])
        return named
    return {**output, **named}


def plain_meanings(found: Survey, groups: Groups) -> dict[Axis, str]:
    """Names for axes that are no arguments of the model, but may be those of a block."""
    parameters = ("in_features", "out_features", "in_channels", "out_channels")
    of_layers = {groups[axis] for name in parameters for axis in _sizes_for(found, name) if axis}
    meanings: dict[Axis, str] = {}
    for heads, key_heads, size in found.attending:
        meanings |= {groups[key_heads]: "kv_heads", groups[heads]: "heads"}
        meanings[groups[size]] = "head_size"
    for shape in found.shapes.values():
        match shape:
            case [_, Axis() as rows, Axis() as columns, Axis() as last] if (
                groups[last] in of_layers
            ):
                is_square = rows.size == columns.size
                meanings.setdefault(groups[rows], "resolution" if is_square else "rows")
                meanings.setdefault(groups[columns], "resolution" if is_square else "columns")
            case [_, Axis() as first, Axis() as rows, Axis() as columns] if (
                groups[first] in of_layers
            ):
                for axis in (rows, columns) if rows.size == columns.size else ():
                    meanings.setdefault(groups[axis], "resolution")
            case [_, Axis() as length, Axis() as last] if groups[last] in of_layers:
                meanings.setdefault(groups[length], "length")
    return {axis: name for axis, name in meanings.items() if axis not in of_layers}


def _sizes_for(found: Survey, parameter: str) -> list[Axis | None]:
    """For each layer, the size that it is given for this parameter."""
    return [
        next((size.axis for size in sizes if size.parameter == parameter), None)
        for layer, sizes in found.written.items()
        if isinstance(layer, Layer)
    ]


def _width(linear: Sequence[Projection], groups: Groups) -> Axis | None:
    """The axis that most linear layers read or write."""
    uses = Counter(
        axis
        for each in linear
        for axis in dict.fromkeys((groups[each.source], groups[each.target]))
    )
    for axis, count in uses.most_common(1):
        # An encoder and a decoder each have their own, which only the size shows to be one.
        twins = [other for other in uses if other.size == axis.size and uses[other] > 2]
        count = sum(uses[twin] for twin in twins)
        if count >= max(_LEAST_LAYERS_OF_ONE_WIDTH, len(linear) * 0.6):
            groups.join(twins)
            return axis
    return None


def _hidden(linear: Sequence[Projection], groups: Groups, width: Axis) -> list[Axis]:
    """What a feed-forward block widens to, and comes back from."""
    returning = (each.source for each in linear if groups[each.target] is groups[width])
    reached = {groups[each.target] for each in linear if groups[each.source] is groups[width]}
    return [axis for axis in returning if groups[axis] in reached and axis.size > width.size]


def _vocabulary(found: Survey) -> list[Axis]:
    """The rows of the largest table in which one of the model's own inputs is looked up."""
    counts = [
        size.axis
        for layer, sizes in found.written.items()
        if isinstance(layer, Layer) and layer.node and _reads_an_input(layer.node.inputs)
        for size in sizes
        if size.parameter == "num_embeddings"
    ]
    return [axis for axis in counts if axis.size == max(each.size for each in counts)]


def _reads_an_input(operands: Sequence[Value | None]) -> bool:
    """Directly, or through steps that have no other tensor to work on, such as a reshape."""
    tensors = _computed(operands)
    while len(tensors) == 1 and tensors[0].producer:
        tensors = _computed(tensors[0].producer.inputs)
    return len(tensors) == 1


def _computed(values: Sequence[Value | None]) -> list[Value]:
    return [value for value in values if value and not value.is_stored and value.symbols is None]


def _outputs(
    found: Survey, groups: Groups, outputs: Sequence[Value], taken: set[Axis]
) -> dict[str, Axis]:
    """The size that a last layer gives the model's first output that has one."""
    ends = [*_sizes_for(found, "out_features"), *_sizes_for(found, "out_channels")]
    starts = [*_sizes_for(found, "in_features"), *_sizes_for(found, "in_channels")]
    read = {groups[axis] for axis in starts if axis}
    made = {groups[axis] for axis in ends if axis} - read - taken
    for output in outputs:
        shape = found.shape_of(output)
        for axis in fixed(shape):
            part = _largest_part(groups[axis], found, groups)
            if groups[axis] in made or part in made:
                is_image = len(shape) > 3 and axis is shape[1]
                chosen = groups[axis] if groups[axis] in made else part
                return {_output_name(chosen, found, groups, is_image=is_image): chosen}
            if _is_factor_of(groups[axis], made, found, groups):
                return {"output_size": axis}
    return {}


def _output_name(axis: Axis, found: Survey, groups: Groups, *, is_image: bool) -> str:
    """The name of the last layer may say whether its results are classes."""
    places = " ".join(
        word
        for layer, sizes in found.written.items()
        if isinstance(layer, Layer) and layer.node and any(groups[s.axis] is axis for s in sizes)
        for word in (layer.node.provenance.scope or ())[-1:]
    )
    if re.search("class|cls", places):
        return "classes"
    if is_image:
        return "out_channels"
    return "out_features" if re.search("proj|embed|pool", places) else "classes"


def _largest_part(axis: Axis, found: Survey, groups: Groups) -> Axis:
    """A detector gives four numbers for a box, and then its classes."""
    for equation in found.equations:
        if equation.combining is Combining.SUM and [groups[a] for a in equation.right] == [axis]:
            return groups[max(equation.left, key=lambda part: part.size)]
    return axis


def _is_factor_of(axis: Axis, made: set[Axis], found: Survey, groups: Groups) -> bool:
    """A layer may give the numbers of several anchors at once."""
    return any(
        groups[equation.left[0]] in made and axis in (groups[each] for each in equation.right[1:])
        for equation in found.equations
        if equation.combining is Combining.PRODUCT and len(equation.left) == 1
    )
