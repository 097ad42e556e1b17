"""What only the first layer of a list can compute goes from each layer to the next.

T5's position bias needs the length of that layer's keys, so their parent cannot compute it. If
every layer takes such a value and returns it, the first differs only by an optional step.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from onnxforge.lower.expressions import Call, tuple_of
from onnxforge.lower.program import Statement, Variable
from onnxforge.structure.siblings import calls_of_items, inner_twins
from onnxforge.structure.tree import Function, callee

Seeds = Mapping[Variable, Variable]
"""For each value that is handed on, the parameter that it is made of in the first layer."""


@dataclass(frozen=True)
class _Pair:
    """A function of the first layer, and the call of its like in a later one."""

    first: Function
    later: Function
    call: Statement
    parameters: Sequence[Variable]
    """Those that the later one is to have, each in the place of its like in the first."""
    inner: Sequence[_Pair]


def relay_side_values(root: Function) -> None:
    """Needs: wired functions, with their parameters in order."""
    for function in root.walk():
        for calls in calls_of_items(function):
            _relay(calls)


def _relay(calls: Sequence[Statement]) -> None:
    first, *later = filter(None, map(callee, calls))
    shared = [
        value
        for value in first.results
        if not value.is_activation and later and all(value in each.parameters for each in later)
    ]
    seeds = {value: seed for value in shared if (seed := _seed(value, first))}
    if not seeds or len(set(seeds.values())) < len(shared):
        return
    pairs = [pair for call in calls[1:] if (pair := _paired(first, call, seeds))]
    if len(pairs) < len(later):
        return
    for value, seed in seeds.items():
        seed.hint, seed.is_role = value.hint, value.is_role
    latest = {value: value for value in seeds}
    for pair in pairs:
        latest = _hand_on(pair, seeds, latest)


def _seed(value: Variable, layer: Function) -> Variable | None:
    """The one parameter that a value is computed from and could stand for, as a mask for a bias."""
    makers = {
        made: statement
        for function in layer.walk()
        for statement in function.body
        if not callee(statement)
        for made in statement.defines
    }
    found, pending = {value}, [value]
    while pending:
        maker = makers.get(pending.pop())
        new = {read for read in maker.reads if read.is_tensor} - found if maker else set()
        found |= new
        pending += new
    alike = [each for each in layer.parameters if each in found and _are_alike(each, value)]
    return alike[0] if len(alike) == 1 else None


def _are_alike(first: Variable, second: Variable) -> bool:
    ours, theirs = first.value, second.value
    if first.is_activation or not (ours and theirs and ours.dims and theirs.dims):
        return False
    return (ours.type, ours.rank) == (theirs.type, theirs.rank)


def _paired(first: Function, call: Statement, seeds: Seeds) -> _Pair | None:
    """None unless the two differ only in these values, and in what they are made of."""
    later = callee(call)
    assert later is not None
    given = [value for value in first.results if value in seeds]
    if not all(value in later.parameters and seeds[value] in first.parameters for value in given):
        return None
    if len(later.results) + len(given) != len(first.results) or not later.results:
        return None
    if (parameters := _matching_parameters(first, later, seeds)) is None:
        return None
    inner = []
    for function, twin in inner_twins(first, later):
        if not seeds.keys().isdisjoint(function.results):
            if not (twin and (pair := _paired(function, twin, seeds))):
                return None
            # What the first layer computes for its inner function, a later one does not have.
            if not set(pair.parameters) <= {*pair.later.parameters, *parameters}:
                return None
            inner.append(pair)
    return _Pair(first, later, call, parameters, inner)


def _matching_parameters(first: Function, later: Function, seeds: Seeds) -> list[Variable] | None:
    """None if the later function would lose one, as a mask that it reads beside the bias."""
    own = _own_parameters(first, later)
    counterparts = [each for each in later.parameters if each not in (*first.parameters, *seeds)]
    if len(own) != len(counterparts):
        return None
    stand_ins = {seeds[value]: value for value in first.results if value in seeds}
    stand_ins |= zip(own, counterparts, strict=True)
    parameters = [stand_ins.get(each, each) for each in first.parameters]
    return parameters if set(later.parameters) <= set(parameters) else None


def _own_parameters(first: Function, later: Function) -> list[Variable]:
    """Those in whose place each layer gets its own: the activation, and its part of the cache."""
    own = (each for each in first.parameters if each.is_activation or each.is_cache)
    return [each for each in own if each not in later.parameters]


def _hand_on(
    pair: _Pair, seeds: Seeds, arguments: Mapping[Variable, Variable]
) -> dict[Variable, Variable]:
    """Give the later function the first one's signature. Gives what its call leaves of each."""
    first, later = pair.first, pair.later
    given = [value for value in first.results if value in seeds]
    returned = {value: value for value in given}
    for inner in pair.inner:
        returned |= _hand_on(inner, seeds, {})
    later.parameters = list(pair.parameters)
    pair.call.value = Call(later, tuple(arguments.get(each, each) for each in later.parameters))

    def in_order(relayed: Mapping[Variable, Variable], rest: Sequence[Variable]) -> list[Variable]:
        others = iter(rest)
        return [relayed[each] if each in relayed else next(others) for each in first.results]

    left = {value: value.twin() for value in given}
    pair.call.targets, pair.call.unpack = [*in_order(left, pair.call.defines)], True
    later.results = in_order(returned, later.results)
    later.body[-1].value = tuple_of(later.results)
    return left
