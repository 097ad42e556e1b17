"""The calls of a list's layers, and the parts of two such layers that correspond."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from onnxforge.core.tensor_name import Path, is_index
from onnxforge.lower.program import Statement
from onnxforge.structure.tree import Function, callee


def calls_of_items(function: Function) -> list[list[Statement]]:
    """For each list, the statements that call its items."""
    lists: dict[Path, list[Statement]] = defaultdict(list)
    for statement in function.body:
        if (inner := callee(statement)) and not inner.name and is_index(inner.path[-1]):
            lists[inner.path[:-1]].append(statement)
    return list(lists.values())


def inner_twins(first: Function, other: Function) -> Iterator[tuple[Function, Statement | None]]:
    """Each submodule that the first calls, with the other's call of its own of that name."""
    calls = {_inside(each, other): s for s in other.body if (each := callee(s))}
    for inner in filter(None, map(callee, first.body)):
        if inner.path != first.path:
            yield inner, calls.get(_inside(inner, first))


def _inside(inner: Function, outer: Function) -> Path:
    return inner.path[len(outer.path) :]
