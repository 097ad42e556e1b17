"""Finding a decoder's cache: an input for each layer that comes back as an output, extended."""

from __future__ import annotations

import builtins
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from onnxforge.core.caches import Series
from onnxforge.core.graph import Graph, Node, Value
from onnxforge.core.symbolic import Symbolic
from onnxforge.core.tensor_name import identifier
from onnxforge.generated.node_kind import NodeKind

_NUMBERED = re.compile(r"([A-Za-z][A-Za-z_.]*)(0|[1-9]\d*)([A-Za-z_.]*)")
_SAYS_CACHE = re.compile("past|cache|present")
_TAKEN = {*vars(builtins), "", "self", "cache", "last_only", "count", "index"} - {"input"}
_LEAST_RANK = 3
_GROUPED_QUERIES = NodeKind.MicrosoftGroupQueryAttention.value


def find_cache(graph: Graph, output_names: Sequence[str]) -> list[Series]:
    """Empty unless every layer has the same tensors. Leaves: their like sizes made one."""
    if not _have_plain_names([value.name for value in graph.inputs], output_names):
        return []
    inputs = _by_pattern([(value.name, value) for value in graph.inputs if _may_be_cached(value)])
    outputs = _by_pattern(list(zip(output_names, graph.outputs, strict=True)))
    makers = {value: node for node in graph.walk() for value in node.outputs}
    found = []
    for pattern, values in inputs.items():
        extending = (
            name
            for name, results in outputs.items()
            if len(results) == len(values)
            and all(_extends(new, old, makers) for new, old in zip(results, values, strict=True))
        )
        name = next(extending, None)
        if name and _SAYS_CACHE.search(pattern + name):
            found.append(
                Series(pattern, name, len(values), grows=True, has_windows=_keeps_windows(graph))
            )
    if not found or len({series.output for series in found}) < len(found):
        return []
    found += _kept_beside(found[0], inputs, outputs, {series.input for series in found})
    groups = [inputs[series.input] for series in found]
    if len(set(map(len, groups))) > 1:
        return []
    if found[0].has_windows:
        return found if all(_is_regular(values, by_name=False) for values in groups) else []
    if not all(map(_is_regular, groups)):
        return []
    for values in groups:  # The flat `forward` checks that the layers agree.
        for value in values:
            value.dims = values[0].dims
    return found


def _keeps_windows(graph: Graph) -> bool:
    attentions = (node for node in graph.walk() if node.key == _GROUPED_QUERIES)
    flags = (node.attributes.get("sliding_window_cache") for node in attentions)
    return any(flag is not None and flag.value for flag in flags)


def _have_plain_names(*lists: Sequence[str]) -> bool:
    """Whether each gives its own identifier once its dots are underscores."""
    cleaned = [[name.replace(".", "_") for name in names] for names in lists]
    is_plain = all(identifier(name, "") == name not in _TAKEN for each in cleaned for name in each)
    return is_plain and all(len(set(names)) == len(names) for names in cleaned)


def _may_be_cached(value: Value) -> bool:
    is_floats = value.type.is_tensor and value.dtype.is_trainable
    return is_floats and len(value.dims or ()) >= _LEAST_RANK


def _by_pattern(named: Sequence[tuple[str, Value]]) -> dict[str, list[Value]]:
    """The values whose names differ only in a number that counts from 0."""
    groups: dict[str, dict[int, Value]] = defaultdict(dict)
    for name, value in named:
        if match := _NUMBERED.fullmatch(name):
            groups[f"{match[1]}{{}}{match[3]}"][int(match[2])] = value
    whole = {p: group for p, group in groups.items() if max(group) == len(group) - 1}
    return {pattern: [group[n] for n in sorted(group)] for pattern, group in whole.items()}


def _extends(output: Value, past: Value, makers: dict[Value, Node]) -> bool:
    """Whether a node takes `past` and gives `output`, each at the same place among their likes."""
    for value in _sources(output, makers):
        if (node := makers.get(value)) and past in node.inputs:
            later = [each for each in node.inputs[node.inputs.index(past) + 1 :] if each]
            pasts_after = [each for each in later if _may_be_cached(each) and each not in makers]
            is_only = len(node.outputs) == 1
            if is_only or _is_same_from_the_end(node, value, len(pasts_after)):
                return True
    return False


def _is_same_from_the_end(node: Node, output: Value, pasts_after: int) -> bool:
    named = [value for value in node.outputs if value.name]
    return output in named and named[::-1].index(output) == pasts_after


def _sources(value: Value, makers: dict[Value, Node]) -> Iterator[Value]:
    """What a value is, in each branch that may compute it."""
    node = makers.get(value)
    if node and node.key == NodeKind.If.value:
        for branch in node.graphs:
            for source in branch.outputs[node.outputs.index(value) :][:1]:
                yield from _sources(source, makers)
    elif node and node.key == NodeKind.Identity.value and node.inputs and node.inputs[0]:
        yield from _sources(node.inputs[0], makers)
    else:
        yield value


def _kept_beside(
    growing: Series,
    inputs: dict[str, list[Value]],
    outputs: dict[str, list[Value]],
    taken: set[str],
) -> Iterator[Series]:
    """The keys of what a decoder attends to are written once, and only their names show them."""
    before, after = growing.input.partition("{}")[0], (growing.output or "").partition("{}")[0]
    for pattern, values in inputs.items():
        if pattern not in taken and pattern.startswith(f"{before}{{}}"):
            name = after + pattern.removeprefix(before)
            is_returned = len(outputs.get(name, ())) == len(values)
            yield Series(pattern, name if is_returned else None, len(values), grows=False)


def _outline(value: Value, by_name: bool) -> list[object]:
    """Without `by_name`, all sizes that vary count as one."""
    return [
        size if not isinstance(size, Symbolic) else size.label if by_name else None
        for size in value.shape
    ]


def _is_regular(values: Sequence[Value], by_name: bool = True) -> bool:
    return len({(*_outline(value, by_name), value.dtype) for value in values}) == 1
