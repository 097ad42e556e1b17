"""Which key of an earlier folder each key of a new conversion continues."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass

from onnxforge.core.graph import Graph
from onnxforge.records.contents import axes_between, signature
from onnxforge.records.earlier import STATISTICS, EarlierFolder
from onnxforge.records.record import Computed, Copied, Record
from onnxforge.records.tracing import Trace

Unit = tuple[str, ...]
"""New keys that were one: those of a weight that an exporter merged."""


@dataclass(frozen=True)
class Move:
    old: str
    axes: tuple[int, ...]
    """The order in which the new key has the old one's axes."""


def match_keys(
    earlier: EarlierFolder, record: Record, traces: Mapping[str, Trace], graph: Graph
) -> dict[str, Move]:
    """By new key. What is in doubt is left out. `graph` is the model as it was read."""
    if earlier.record is not None:
        return match_by_records(earlier.record, record)
    return _ContentMatcher(earlier, record, traces, graph).moves() if earlier.is_intact else {}


def match_by_records(old: Record, new: Record) -> dict[str, Move]:
    def origin(entry: Copied | Computed) -> Hashable:
        if isinstance(entry, Computed):
            return entry.name, tuple(entry.shape), entry.checksum
        return entry.name, entry.place, tuple(entry.file_shape), entry.layout

    def users(entry: Copied | Computed) -> set[object]:
        return set(entry.users) if isinstance(entry, Copied) else set()

    old_keys = defaultdict(list)
    for key, entry in old.tensors.items():
        old_keys[origin(entry)].append(key)
    moves = {}
    for key, entry in new.tensors.items():
        candidates = old_keys[origin(entry)]
        if len(candidates) > 1:
            by_user = [each for each in candidates if users(old.tensors[each]) & users(entry)]
            candidates = [key] if key in candidates and by_user in ([], candidates) else by_user
        if len(candidates) == 1:
            rank = len(old.tensors[candidates[0]].shape)
            moves[key] = Move(candidates[0], tuple(range(rank)))
    return moves


class _ContentMatcher:
    """The first release kept no record, so its tensors are known by their elements.

    Equal ones are told apart by their names, by the other tensors of their layer, and last by the
    order of their first use, in which that release stored them.
    """

    def __init__(
        self, earlier: EarlierFolder, record: Record, traces: Mapping[str, Trace], graph: Graph
    ) -> None:
        self.earlier, self.record, self.traces = earlier, record, traces
        self.first_use = _first_uses(traces, graph)
        self.found: dict[str, Move] = {}

    def moves(self) -> dict[str, Move]:
        old, new = defaultdict(list), defaultdict(list)
        for key, array in self.earlier.tensors.items():
            old[_statistic(key), signature(array)].append(key)
        for key in sorted(self.traces, key=self.first_use.__getitem__):
            new[_statistic(key), signature(self.traces[key].value.array)].append(key)
        for content in sorted(new, key=lambda content: len(old[content])):
            self.found |= self._among_equals(old[content], new[content])
        return self.found

    def _among_equals(self, old: list[str], new: list[str]) -> dict[str, Move]:
        """All the new keys or none, since one that is left out may have been tied to the rest."""
        pairs = {key: self._same_key(key) for key in new}
        if set(pairs.values()) != set(old):
            pairs = {key: one for unit, one in self._paired(old, new).items() for key in unit}
        moves = {}
        for key, old_key in pairs.items():
            axes = axes_between(self.earlier.tensors[old_key], self.traces[key].value.array)
            if axes is not None:
                moves[key] = Move(old_key, axes)
        return moves if len(moves) == len(new) else {}

    def _paired(self, old: list[str], new: list[str]) -> dict[Unit, str]:
        units = self._units(new)
        paired: dict[Unit, str] = {}
        for propose in (self._key_from_file, self._key_beside_weight):
            paired |= _uncontested(units, old, propose)
            taken = set(paired.values())
            units = [unit for unit in units if unit not in paired]
            old = [key for key in old if key not in taken]
        return paired | dict(zip(units, old, strict=True)) if len(units) == len(old) else paired

    def _units(self, keys: list[str]) -> list[Unit]:
        """Each layer had statistics of its own, while a weight was shared by all its users."""
        groups = defaultdict(list)
        for key in keys:
            source = self.traces[key].source
            if source is None or _statistic(key):
                groups[key, 0].append(key)
            else:
                start = min(source.layout.offsets) if source.layout else 0
                groups[str(source.tensor.place), start].append(key)
        return [tuple(group) for group in groups.values()]

    def _same_key(self, key: str) -> str:
        return self.earlier.aliases.get(key, key)

    def _key_from_file(self, key: str) -> str | None:
        return self._same_key(key) if self.record.tensors[key].name == key else None

    def _key_beside_weight(self, key: str) -> str | None:
        layer, _, leaf = key.rpartition(".")
        weight = self.found.get(f"{layer}.weight")
        if weight is None or weight.old in self.earlier.aliases.values():
            return None
        old_layer, _, old_leaf = weight.old.rpartition(".")
        return self._same_key(f"{old_layer}.{leaf}") if old_leaf == "weight" else None


def _statistic(key: str) -> str | None:
    return leaf if (leaf := key.rpartition(".")[2]) in STATISTICS else None


def _uncontested(
    units: Sequence[Unit], old: Sequence[str], propose: Callable[[str], str | None]
) -> dict[Unit, str]:
    known = set(old)
    proposals = {unit: known.intersection(map(propose, unit)) for unit in units}
    claims = Counter(key for keys in proposals.values() for key in keys)
    single = {unit: min(keys) for unit, keys in proposals.items() if len(keys) == 1}
    return {unit: key for unit, key in single.items() if claims[key] == 1}


def _first_uses(traces: Mapping[str, Trace], graph: Graph) -> dict[str, tuple[int, int]]:
    """For each key, where its first reader stands in the file, and which input of it that is."""
    positions: dict[Hashable, int] = {}
    for position, node in enumerate(graph.walk()):
        positions.setdefault(node.path, position)
        # The calls of a function share its paths, but not the names of its values.
        positions.update({(node.path, output.name): position for output in node.outputs})
    return {
        key: min(
            (
                (
                    positions.get((node.path, node.outputs[0].name), positions.get(node.path, 0)),
                    slot,
                )
                for node, slot in trace.readers
            ),
            default=(len(positions), 0),
        )
        for key, trace in traces.items()
    }
