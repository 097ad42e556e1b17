"""A decoder that takes one cache, in place of an input and an output for each of its tensors."""

from __future__ import annotations

import ast
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from onnxforge.core.caches import Series
from onnxforge.core.tensor_name import is_index
from onnxforge.lower.cache_slots import Entry, Slot, describe_slots
from onnxforge.lower.expressions import (
    Attribute,
    Call,
    Expression,
    Literal,
    Name,
    Operation,
    map_leaves,
    tuple_of,
)
from onnxforge.lower.last_position import offer_last_position
from onnxforge.lower.program import (
    Assign,
    Branch,
    Holds,
    Loop,
    Measure,
    Program,
    Statement,
    Variable,
    all_statements,
    reading,
)
from onnxforge.modules.calls import ModuleCall


@dataclass(frozen=True, slots=True)
class LayerOf(Expression):
    """`cache[number]`"""

    cache: Expression
    number: int
    count: int
    """The layers of the whole cache."""

    @property
    def parts(self) -> Sequence[Expression]:
        return (self.cache,)

    def with_parts(self, parts: Sequence[Expression]) -> Expression:
        return LayerOf(parts[0], self.number, self.count)

    @property
    def form(self) -> Hashable:
        return LayerOf, self.number


def use_cache(
    program: Program, series: Sequence[Series], output_names: Sequence[str]
) -> list[Slot]:
    """Gives the slots, or none if the program has to stay as it is."""
    last = program.body[-1]
    if not (series and isinstance(last.value, Call)):
        return []
    results = dict(zip(output_names, last.value.arguments, strict=True))
    slots = describe_slots(series, program, results)
    entries = [entry for slot in slots for entry in slot.entries]
    if not slots or not all(_is_read_before_written(entry, program.body) for entry in entries):
        return []
    caching = _Caching(program, slots)
    for entry in entries:
        if entry.present:
            caching.write(entry, entry.present, program.body)
    caching.read(program.body, {entry.past: entry for entry in entries})
    _join_pairs(program.body)
    written = {(entry.slot.series.output or "").format(entry.number) for entry in entries}
    kept = [result for name, result in results.items() if name not in written]
    last.value = kept[0] if len(kept) == 1 else tuple_of(kept)
    pasts = {entry.past for entry in entries}
    program.inputs = [*(each for each in program.inputs if each not in pasts), caching.cache]
    if "logits" in results:
        offer_last_position(program, results["logits"])
    return slots


def _is_read_before_written(entry: Entry, block: Sequence[Statement]) -> bool:
    """Once a slot is written, what it held is gone."""
    present, is_written = entry.present, False
    for statement in block[:-1]:
        inner = list(all_statements([statement]))
        may_be_stale = is_written or any(isinstance(each, Loop) for each in inner)
        if may_be_stale and any(entry.past in each.reads for each in inner):
            return False
        if isinstance(statement, Branch) and present in statement.targets:
            position = statement.targets.index(present)
            for branch in statement.blocks:
                source = branch[-1].value.parts[position]
                if not _is_read_before_written(entry.with_present(source), branch):
                    return False
        is_written |= present in statement.defines
    return not (is_written and entry.past in block[-1].reads)


class _Caching:
    def __init__(self, program: Program, slots: Sequence[Slot]) -> None:
        self.root = program.body
        self.slots = slots
        self.cache = Variable("cache", Holds.CACHE)
        self.layers: dict[tuple[int, ModuleCall], Variable] = {}

    def write(self, entry: Entry, present: Expression, block: list[Statement]) -> None:
        """Keep the new tensor in the cache, where it is made."""
        if present is entry.past:
            return
        if entry.slot.is_placeholder(present):
            return
        maker = next((each for each in block if present in each.defines), None)
        is_joined = isinstance(maker, Branch) and self._is_only_passed_on(present)
        if maker and is_joined and isinstance(present, Variable):
            position = maker.targets.index(present)
            del maker.targets[position]
            for branch in maker.blocks:
                update, sources = branch[-1], [*branch[-1].value.parts]
                del update.targets[position]
                source, update.value = sources.pop(position), tuple_of(sources)
                self.write(entry, source, branch)
                for target, other in zip(update.targets, sources, strict=True):
                    if target and other is source:
                        _call_it(target, entry.slot.name)
            return
        place = maker or block[-1]
        layer = self.layer(entry.number, place)
        if maker and (new := _appended(maker, entry)):
            method = Attribute(layer, "append_to")
            axis = [("dim", Literal(entry.slot.axis))] * (entry.slot.axis != 2)
            maker.value = Call(method, (Literal(entry.slot.name), new), tuple(axis))
            maker.has_effect = True
            for variable in (new, present):
                _call_it(variable, entry.slot.name)
            return
        _call_it(present, entry.slot.name)
        store = Call(Attribute(layer, "store"), (), ((entry.slot.name, present),))
        position = block.index(place) + bool(maker)
        block.insert(position, Assign(store, call=place.call, has_effect=True))

    def _is_only_passed_on(self, result: Expression) -> bool:
        """Whether nothing reads a result but the end of the block, which is about to lose it."""
        readers = (each for each in all_statements(self.root) if result in each.reads)
        return not any(isinstance(each, Assign | Branch | Loop) for each in readers)

    def read(self, block: list[Statement], entries: Mapping[Variable, Entry]) -> None:
        for statement in list(block):
            for inner in statement.blocks:
                self.read(inner, entries)
            if isinstance(statement, Measure) and statement.tensor in entries:
                position = block.index(statement)
                block[position : position + 1] = self._sizes(statement, entries[statement.tensor])
            elif pasts := [read for read in statement.reads if read in entries]:
                if _is_plain_check(statement, entries[pasts[0]]):
                    block.remove(statement)
                else:
                    self._read_from_cache(statement, entries)

    def _read_from_cache(self, statement: Statement, entries: Mapping[Variable, Entry]) -> None:
        def from_cache(leaf: Expression) -> Expression:
            if not (isinstance(leaf, Variable) and leaf in entries):
                return leaf
            entry = entries[leaf]
            return Attribute(self.layer(entry.number, statement), entry.slot.name)

        statement.value = map_leaves(statement.value, from_cache)

    def _sizes(self, measure: Measure, entry: Entry) -> Iterator[Statement]:
        """They are read once, before any layer has added to the cache."""
        tensor = Attribute(self.part(entry.number), entry.slot.name)
        for size, fact in measure.facts.items():
            if size.measures is entry.past:
                size.measures = None
                is_first = entry.slot is self.slots[0] and not entry.slot.series.has_windows
                is_length = is_first and fact == entry.slot.axis
                if fact == entry.slot.axis:
                    size.hint = "past_length" if entry.slot.series.grows else "context_length"
                value = Attribute(self.cache, "length") if is_length else reading(tensor, fact)
                yield Assign(value, [size], call=measure.call)

    def part(self, number: int) -> Expression:
        return LayerOf(self.cache, number, self.slots[0].series.layers)

    def layer(self, number: int, statement: Statement) -> Expression:
        """The owner of a list of layers hands each its own part."""
        stack = statement.call.stack if statement.call else []
        item = next((call for call in stack if is_index(call.path[-1])), None)
        if item is None:
            return self.part(number)
        if (number, item) not in self.layers:
            self.layers[number, item] = variable = Variable("cache", Holds.LAYER_CACHE)
            block, first = _start_of(item, self.root)
            block.insert(first, Assign(self.part(number), [variable], call=item.parent))
        return self.layers[number, item]


def _start_of(call: ModuleCall, block: list[Statement]) -> tuple[list[Statement], int]:
    """The block with the first statement of a call, and its position."""
    for position, statement in enumerate(block):
        if _is_inside(statement, call):
            return block, position
        for inner in statement.blocks:
            if any(_is_inside(each, call) for each in all_statements(inner)):
                return _start_of(call, inner)
    raise LookupError(f"{call.path} has no statement")


def _is_inside(statement: Statement, call: ModuleCall) -> bool:
    return statement.call is not None and call in statement.call.stack


def _is_plain_check(statement: Statement, entry: Entry) -> bool:
    """The layout checks the fixed sizes, and that the layers agree with the first."""
    is_check = isinstance(statement.value, Call) and statement.value.name == "check_shape"
    is_like_the_first = entry.number > 0 and not entry.slot.series.has_windows
    return is_check and (is_like_the_first or len(statement.reads) == 1)


def _call_it(variable: Expression, name: str) -> None:
    if isinstance(variable, Variable):
        variable.outer_name, variable.hint = "", name.removeprefix("context_")
        variable.is_role = True


def _appended(statement: Statement, entry: Entry) -> Expression | None:
    """What a statement puts behind the past, if that is all that it does."""
    match statement.value:
        case Call(
            Name("torch.cat"), (Operation(ast.List, (past, new)),), [(_, Literal(int(axis)))]
        ):
            if past is entry.past and axis % len(entry.slot.shape) == entry.slot.axis:
                return new
    return None


def _join_pairs(block: list[Statement]) -> None:
    """A key waits for its value, if nothing needs it meanwhile, and both are written at once."""
    waiting: Statement | None = None
    for statement in list(block):
        for inner in statement.blocks:
            _join_pairs(inner)
        if waiting and _join(waiting, statement):
            block[:] = _without(block, waiting, statement)
            waiting = None
        elif statement.has_effect:
            waiting = statement
        elif waiting and not set(waiting.defines).isdisjoint(statement.reads):
            waiting = None


def _join(first: Statement, second: Statement) -> bool:
    if not second.has_effect or first.call is not second.call:
        return False
    match first.value, second.value:
        case Call(Attribute(layer, "store"), (), ours), Call(Attribute(other, "store"), (), theirs):
            if layer == other:
                second.value = Call(
                    Attribute(layer, "store"),
                    (),
                    tuple(sorted((*ours, *theirs), key=lambda pair: pair[0] or "")),
                )
                return True
        case (
            Call(Attribute(layer, "append_to"), (Literal("key"), key), axis),
            Call(Attribute(other, "append_to"), (Literal("value"), value), other_axis),
        ) if (layer, axis) == (other, other_axis):
            second.value = Call(Attribute(layer, "append"), (key, value), axis)
            second.targets, second.unpack = [*first.targets, *second.targets], True
            second.nodes = [*first.nodes, *second.nodes]
            return True
    return False


def _without(block: Sequence[Statement], first: Statement, second: Statement) -> list[Statement]:
    """The block without `first`, whose results are now measured after `second`."""
    marks = [s for s in block if isinstance(s, Measure) and s.tensor in first.defines]
    kept = [each for each in block if each is not first and each not in marks]
    position = kept.index(second) + 1
    return [*kept[:position], *marks, *kept[position:]]
