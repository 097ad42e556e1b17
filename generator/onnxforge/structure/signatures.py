"""Layers of one list take the same side values, also those that some have no use for.

Where every fourth layer has no rotary embedding, all then take `cos` and `sin`. So one loop can
call them, and one class with an optional step can serve them.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence, Set

from onnxforge.lower.expressions import Call
from onnxforge.lower.program import Statement, Variable
from onnxforge.structure.siblings import calls_of_items, inner_twins
from onnxforge.structure.tree import Function, callee

_LEAST_LAYERS = 4


def even_out_signatures(root: Function) -> None:
    """Needs: wired functions, with their parameters in order."""
    for parent in root.walk():
        for calls in calls_of_items(parent):
            if len(calls) >= _LEAST_LAYERS:
                _even_out(calls, parent)


def _even_out(calls: Sequence[Statement], parent: Function) -> None:
    layers = [*filter(None, map(callee, calls))]
    shared = _side_values(layers, parent, before=calls[0])
    fullest = max(layers, key=lambda layer: len(layer.parameters))
    if all(_can_follow(layer, fullest, shared) for layer in layers):
        for call in calls:
            _follow(call, fullest, shared)


def _side_values(layers: Sequence[Function], parent: Function, before: Statement) -> set[Variable]:
    """The tensors that several layers take, and that the parent has before it calls the first."""
    earlier = parent.body[: parent.body.index(before)]
    ready = {*parent.parameters, *(variable for each in earlier for variable in each.defines)}
    takers = Counter(parameter for layer in layers for parameter in layer.parameters)
    return {
        each
        for each in ready
        if takers[each] > 1 and each.is_tensor and not (each.is_activation or each.is_cache)
    }


def _can_follow(function: Function, model: Function, shared: Set[Variable]) -> bool:
    """Whether it has the model's parameters and results, but for side values that it lacks."""
    ours, theirs = set(function.parameters), set(model.parameters)
    has_as_many = len(ours - shared) == len(theirs - shared)
    return has_as_many and ours & shared <= theirs and len(function.results) == len(model.results)


def _follow(call: Statement, model: Function, shared: Set[Variable]) -> None:
    """Give a function the model's signature, and pass on what it gains as the model does."""
    function = callee(call)
    assert function is not None
    if len(function.parameters) == len(model.parameters):
        return
    arguments = dict(zip(function.parameters, call.value.parts[1:], strict=True))
    own = (each for each in arguments if each not in shared)
    function.parameters = [each if each in shared else next(own) for each in model.parameters]
    function.roles |= {each: role for each, role in model.roles.items() if each not in arguments}
    call.value = Call(function, tuple(arguments.get(each, each) for each in function.parameters))
    taken = shared & {*function.parameters}
    for inner_model, twin in inner_twins(model, function):
        if twin and (inner := callee(twin)) and _can_follow(inner, inner_model, taken):
            _follow(twin, inner_model, taken)
