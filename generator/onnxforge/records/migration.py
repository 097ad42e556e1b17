"""The files by which a folder still loads what was saved from the folder that it replaced."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from onnxforge.conversion import template
from onnxforge.core.graph import Value
from onnxforge.emit.weights_file import weights_bytes
from onnxforge.records.earlier import TABLES, EarlierFolder
from onnxforge.records.matching import Move
from onnxforge.records.record import Record

_COUNTER = "num_batches_tracked"


@dataclass(frozen=True)
class Migration:
    earlier: EarlierFolder
    record: Record
    moves: Mapping[str, Move]

    @property
    def dropped(self) -> list[str]:
        """The old keys that no new one continues."""
        continued = {move.old for move in self.moves.values()}
        old_keys = self.earlier.record.tensors if self.earlier.record else self.earlier.tensors
        return [key for key in old_keys if key not in continued and not key.endswith(_COUNTER)]

    @property
    def is_same_model(self) -> bool:
        """Whether at least half of the old keys go on. Codes may have been packed another way."""
        tensors = self.earlier.tensors
        codes = [key for key in self.dropped if key in tensors and tensors[key].itemsize == 1]
        continued = {move.old for move in self.moves.values()}
        # Each has a scale that goes with it.
        return len(self.dropped) - 2 * len(codes) * bool(continued) <= len(continued)

    def files(self) -> dict[str, Iterable[bytes]]:
        tables, originals = list(self.earlier.tables), dict(self.earlier.originals)
        if self._changes_something():
            if self.earlier.is_intact:
                tensors = self.earlier.tensors
                originals |= {f"{len(tables)}/{key}": tensors[key].copy() for key in self.dropped}
            tables.append(self._table())
        if not tables:
            return {}
        stored = {name: Value.stored(array) for name, array in originals.items()}
        notes = {"tables": json.dumps(tables), "keys": json.dumps(list(self.record.tensors))}
        return {
            "earlier_keys.py": [template("earlier_keys.py").encode()],
            TABLES: weights_bytes(stored, notes),
        }

    def _old_shape(self, key: str) -> list[int]:
        record = self.earlier.record
        return list((record.tensors if record else self.earlier.tensors)[key].shape)

    def _changes_something(self) -> bool:
        is_as_before = all(
            move == Move(key, tuple(sorted(move.axes)))
            and self._old_shape(key) == list(self.record.tensors[key].shape)
            for key, move in self.moves.items()
        )
        return not is_as_before or bool(self.dropped) or len(self.moves) < len(self.record.tensors)

    def _table(self) -> dict[str, Any]:
        """`earlier_keys.py` says what its fields mean."""
        moves = {
            key: [move.old, self._old_shape(move.old), move.axes, self.record.tensors[key].shape]
            for key, move in self.moves.items()
            if not key.endswith(_COUNTER)
        }
        added = [key for key in self.record.tensors if key not in self.moves]
        return {
            "mark": self.earlier.record.mark if self.earlier.record else None,
            "aliases": self.earlier.aliases,
            "moves": moves,
            "dropped": self.dropped,
            "added": [key for key in added if not key.endswith(_COUNTER)],
        }
