"""Carrying on a folder with an encoder and a decoder, each of which has a record of its own."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from onnxforge.core.errors import OnnxForgeError
from onnxforge.records.earlier import read_earlier
from onnxforge.records.matching import match_by_records
from onnxforge.records.migration import Migration
from onnxforge.records.record import Record, read_record


def pair_migration(
    folder: Path, records: Mapping[str, Record], stored: Collection[str]
) -> dict[str, Iterable[bytes]]:
    """The files by which what was saved from `folder` still loads. `stored` are the new keys."""
    try:
        before = {part: record for part in records if (record := read_record(folder, part))}
    except OnnxForgeError:
        return {}
    if len(before) < len(records) or not (earlier := read_earlier(folder)):
        return {}
    old, new = _joined(before, earlier.tensors), _joined(records, stored)
    migration = Migration(replace(earlier, record=old), new, match_by_records(old, new))
    return migration.files() if migration.is_same_model else {}


def _joined(records: Mapping[str, Record], stored: Collection[str]) -> Record:
    """A weight that both parts hold is stored under one key."""
    tensors = {
        f"{part}.{key}": replace(entry, name=f"{part}.{entry.name}")
        for part, record in records.items()
        for key, entry in record.tensors.items()
        if f"{part}.{key}" in stored
    }
    return Record((), (), tensors=tensors, mark="".join(each.mark for each in records.values()))
