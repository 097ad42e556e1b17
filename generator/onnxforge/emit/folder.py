"""Putting a converted folder in place without ever losing a user's work."""

from __future__ import annotations

import hashlib
import itertools
import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from onnxforge.core.errors import OutputError

MANIFEST = ".onnxforge.json"
"""The hash of each file as it was written, which tells our files from a user's, and from edits."""
FORMAT = 1
_OWN_FILES = (
    "__init__.py",
    "model.py",
    "ops.py",
    "tuning.py",
    "metadata.json",
    "weights.safetensors",
)


def check_destination(destination: Path, *, force: bool) -> None:
    try:
        if os.path.lexists(destination) and not destination.is_dir():
            raise OutputError(f"{destination} exists, and is not a folder")
        if destination.is_dir() and any(destination.iterdir()) and not force:
            raise OutputError(f"{destination} is not empty; pass --force to convert into it")
    except OSError as error:
        raise OutputError(f"cannot use {destination}: {error.strerror}") from error


def write_folder(
    files: Mapping[str, Iterable[bytes]], destination: Path, *, force: bool
) -> list[Path]:
    """Write the files beside the destination and move them in. Gives the backups that it made."""
    check_destination(destination, force=force)
    written = _read_manifest(destination)
    for name in files:
        if os.path.lexists(destination / name) and name not in written:
            message = f"{destination / name} was not written by onnxforge; move it away first"
            raise OutputError(message)
    target = destination.resolve()
    new_parents = [parent for parent in target.parents if not parent.exists()]
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        # A mount point, or a folder in a read-only parent, can only be staged from inside.
        inside = target.is_dir() and (target.is_mount() or not os.access(target.parent, os.W_OK))
        beside = target if inside else target.parent
        with tempfile.TemporaryDirectory(prefix=".onnxforge-", dir=beside) as temporary:
            staging = Path(temporary) / "new"
            _stage(files, staging)
            if not target.exists():
                staging.rename(target)
                return []
            backups = _swap(staging, target, written)
            return [destination / backup.name for backup in backups]
    except OSError as error:
        raise OutputError(f"cannot write {destination}: {error.strerror}") from error
    finally:
        for parent in new_parents:
            if parent.is_dir() and not any(parent.iterdir()):
                parent.rmdir()


def _stage(files: Mapping[str, Iterable[bytes]], staging: Path) -> None:
    staging.mkdir()
    hashes = {}
    for name, chunks in files.items():
        digest = hashlib.sha256()
        with (staging / name).open("wb") as stream:
            for chunk in chunks:
                digest.update(chunk)
                stream.write(chunk)
        hashes[name] = digest.hexdigest()
    manifest = json.dumps({"format": FORMAT, "files": hashes}, indent=2)
    (staging / MANIFEST).write_bytes(manifest.encode() + b"\n")


def _swap(staging: Path, target: Path, written: Mapping[str, str]) -> list[Path]:
    """Move the old files out and the new ones in. Any failure, or Ctrl-C, undoes every move."""
    discarded = staging.with_name("old")
    discarded.mkdir()
    moves, backups = [], []
    for name in (*written, MANIFEST):
        old = target / name
        if not os.path.lexists(old):
            continue
        if name == MANIFEST or _hash(old) == written[name]:
            moves.append((old, discarded / name))
        else:
            backups.append(_free_backup_name(old))
            moves.append((old, backups[-1]))
    moves += [(new, target / new.name) for new in sorted(staging.iterdir())]
    done = []
    try:
        for source, place in moves:
            done.append((source, place))
            source.rename(place)
    except BaseException:
        for source, place in reversed(done):
            if os.path.lexists(place) and not os.path.lexists(source):
                shutil.move(place, source)
        raise
    # Python trusts bytecode whose source has the same size and second.
    for name in written:
        for stale in (target / "__pycache__").glob(f"{Path(name).stem}.*.pyc"):
            stale.unlink()
    return backups


def _read_manifest(folder: Path) -> dict[str, str]:
    try:
        files = json.loads((folder / MANIFEST).read_bytes())["files"]
        return {name: files[name] for name in _OWN_FILES if name in files}
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def _hash(file: Path) -> str | None:
    if file.is_symlink() or not file.is_file():
        return None
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _free_backup_name(file: Path) -> Path:
    numbers = itertools.chain([""], (f".{number}" for number in itertools.count(2)))
    names = (file.with_name(f"{file.name}{number}.bak") for number in numbers)
    return next(name for name in names if not os.path.lexists(name))
