"""Calling the items of a list one after another: as a loop, or as an `nn.Sequential`."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Sequence

from onnxforge.lower.program import (
    For,
    Layer,
    Simple,
    Statement,
    Variable,
    reference,
    referent_of,
    simple_statements,
    variables_used,
)
from onnxforge.structure.members import Group


def chain_calls(body: list[Statement], group: Group, source: str) -> None:
    """If each item of a list gets the result of the one before, make one statement of the calls."""
    layers = [group.entries[word] for word in sorted(group.entries, key=int)]
    calls = [s for s in simple_statements(body) if not set(s.layers).isdisjoint(layers)]
    if len(layers) < 2 or len(calls) != len(layers) or calls[0] not in body:
        return
    start = body.index(calls[0])
    arguments = [_arguments(call, layer) for call, layer in zip(calls, layers, strict=True)]
    if body[start : start + len(calls)] != calls or not all(arguments):
        return
    uses = Counter(variable for statement in body for variable in variables_used(statement))
    first, *others = arguments[0]
    for previous, following in zip(calls, arguments[1:], strict=False):
        if following != [previous.targets[0], *others] or uses[following[0]] > 1:
            return
    result = calls[-1].targets[0]
    assert result is not None
    nodes = [node for call in calls for node in call.nodes]
    if not others:
        group.is_sequential = True
        whole = Layer(ast.Name("_"), {}, source=source)
        call = ast.Call(reference(whole), [reference(first)], [])
        body[start : start + len(calls)] = [Simple(call, [result], nodes=nodes)]
        return
    item = Variable("layer", is_tensor=False)
    call = ast.Call(reference(item), [reference(variable) for variable in (result, *others)], [])
    step = Simple(ast.Tuple([call]), [result], unpack=True, final=True)
    loop = For(Simple(ast.Name(source), [item]), [step], None)
    result.value = None
    body[start : start + len(calls)] = [Simple(reference(first), [result]), loop]


def _arguments(statement: Simple, layer: object) -> Sequence[Variable]:
    """The arguments, if the statement is `result = layer(variables...)`."""
    call = statement.value
    if not isinstance(call, ast.Call) or call.keywords or statement.unpack or not statement.targets:
        return []
    variables = [item for item in map(referent_of, call.args) if isinstance(item, Variable)]
    return variables if referent_of(call.func) is layer and len(variables) == len(call.args) else []
