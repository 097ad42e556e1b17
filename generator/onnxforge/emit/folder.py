"""Putting a converted folder in place without ever losing a user's work."""

from __future__ import annotations

import errno
import hashlib
import itertools
import json
import os
import shutil
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, SoftFileLock

from onnxforge.core.errors import OutputError
from onnxforge.emit.swapping import NEW, settle, swap
from onnxforge.emit.tuning_file import ENGINE, ENGINE_FILE
from onnxforge.frontend.repository import COMPANIONS

Files = Mapping[str, Iterable[bytes]]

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
    "defaults.safetensors",
    "origin.json",
    "earlier_keys.py",
    "earlier_keys.safetensors",
    "encoder.py",
    "decoder.py",
    "encoder.origin.json",
    "decoder.origin.json",
    "generation.py",
    "generation.json",
    "carrying.py",
    "adapter.py",
    *COMPANIONS,
)
_WORKSPACE = ".onnxforge-work"
"""How the names of a conversion's lock and of its unfinished files begin."""


def check_destination(destination: Path, *, force: bool) -> None:
    try:
        if os.path.lexists(destination) and not destination.is_dir():
            raise OutputError(f"{destination} exists, and is not a folder")
        names = os.listdir(destination) if destination.is_dir() else []
    except OSError as error:
        raise OutputError(f"cannot use {destination}: {error.strerror}") from error
    if not force and any(not name.startswith(_WORKSPACE) for name in names):
        raise OutputError(f"{destination} is not empty; pass --force to convert into it")


def is_as_written(folder: Path, name: str) -> bool | None:
    """None if no conversion wrote such a file."""
    digest = _read_manifest(folder).get(name)
    return None if digest is None else _hash(folder / name) == digest


def write_folder(
    files: Files, destination: Path, *, force: bool, spared: Collection[str] = ()
) -> list[Path]:
    """Write the files aside and move them in, all or none.

    Gives the backups that it made: of edited files, and of those in `spared`.
    """
    check_destination(destination, force=force)
    target = destination.resolve()
    new_parents = [parent for parent in target.parents if not parent.exists()]
    try:
        if not target.exists() and _create(files, target):
            return []
        return _replace(files, destination, spared, force=force)
    except OSError as error:
        raise OutputError(f"cannot write {destination}: {error.strerror}") from error
    finally:
        for parent in new_parents:
            with suppress(OSError):  # Only an empty folder can be removed.
                parent.rmdir()


def _create(files: Files, target: Path) -> bool:
    """False if another conversion has made the folder first."""
    target.parent.mkdir(parents=True, exist_ok=True)
    name = f"{_WORKSPACE}-{zlib.crc32(os.fsencode(target.name)):08x}"
    with _held(target.with_name(name)) as workspace:
        if target.exists():
            return False
        _stage(files, workspace / NEW)
        (workspace / NEW).rename(target)
        return True


def _replace(
    files: Files, destination: Path, spared: Collection[str], *, force: bool
) -> list[Path]:
    with _held(destination.resolve() / _WORKSPACE) as workspace:
        check_destination(destination, force=force)
        written = _read_manifest(destination)
        if foreign := next(_in_the_way(destination, files, written), None):
            raise OutputError(f"{foreign} was not written by onnxforge; move it away first")
        _stage(files, workspace / NEW)
        backups = {}
        for name, digest in written.items():
            old = destination / name
            if os.path.lexists(old) and (name in spared or _hash(old) != digest):
                backups[name] = _free_backup_name(old).relative_to(destination).as_posix()
            # Python trusts bytecode whose source has the same size and second.
            for stale in (old.parent / "__pycache__").glob(f"{old.stem}.*.pyc"):
                stale.unlink()
        # Moved in this order, a part of a folder cannot be loaded, and its manifest is right.
        names = sorted({*written, *files}, key=lambda name: (name != "__init__.py", name))
        swap(workspace, [*names, MANIFEST], backups)
        return [destination / backup for backup in backups.values()]


def _in_the_way(folder: Path, new: Collection[str], written: Collection[str]) -> Iterator[Path]:
    """A user's own things at the names of our files, or of the folders that hold them."""
    inner = {folder / parent for name in (*new, *written) for parent in Path(name).parents[:-1]}
    yield from (x for x in sorted(inner) if x.is_symlink() or x.is_file())
    yield from (folder / x for x in new if os.path.lexists(folder / x) and x not in written)


@contextmanager
def _held(workspace: Path) -> Iterator[Path]:
    """An empty workspace, once no other conversion has it. What a killed one left is cleared."""
    with _locked(workspace.with_name(f"{workspace.name}.lock")):
        try:
            _clear(workspace)
            workspace.mkdir()
            yield workspace
        finally:
            _clear(workspace)


@contextmanager
def _locked(file: Path) -> Iterator[None]:
    lock: BaseFileLock = FileLock(file)
    try:
        lock.acquire()
    except OSError as error:
        if error.errno not in (errno.ENOLCK, errno.EOPNOTSUPP):
            raise
        lock = SoftFileLock(file.with_suffix(".soft.lock"))  # Some network mounts lock no file.
        lock.acquire()
    try:
        yield
    finally:
        # Whoever waits sees that the file has gone, and locks a new one.
        with suppress(OSError):
            file.unlink()
        lock.release()


def _clear(workspace: Path) -> None:
    if workspace.exists():
        settle(workspace, ENGINE)
        shutil.rmtree(workspace)


def _stage(files: Files, staging: Path) -> None:
    staging.mkdir()
    hashes = {}
    for name, chunks in files.items():
        digest = hashlib.sha256()
        (staging / name).parent.mkdir(parents=True, exist_ok=True)
        with (staging / name).open("wb") as stream:
            for chunk in chunks:
                digest.update(chunk)
                stream.write(chunk)
        hashes[name] = digest.hexdigest()
    manifest = json.dumps({"format": FORMAT, "files": hashes}, indent=2)
    (staging / MANIFEST).write_bytes(manifest.encode() + b"\n")


def _read_manifest(folder: Path) -> dict[str, str]:
    try:
        files = json.loads((folder / MANIFEST).read_bytes())["files"]
        return {x: files[x] for x in files if x in _OWN_FILES or ENGINE_FILE.fullmatch(x)}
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
