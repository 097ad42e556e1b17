"""Importing a converted folder, whatever its name."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import itertools
import sys
from functools import lru_cache
from pathlib import Path
from types import CodeType, ModuleType

from onnxforge.emit.tuning_file import ENGINE, engine_files

_numbers = itertools.count()
_MODULES = ("ops", "encoder", "decoder", "generation", "model", "tuning", "earlier_keys")


class _Loader(importlib.machinery.SourceFileLoader):
    """Always reads the source, and leaves no bytecode in a user's folder."""

    def exec_module(self, module: ModuleType) -> None:
        source, name = self.get_data(self.path), Path(self.path).name
        if name in ("model.py", "encoder.py", "decoder.py", "tuning.py"):
            exec(compile(source, self.path, "exec", dont_inherit=True), vars(module))
        else:
            exec(_compiled(source, name), vars(module))


@lru_cache(maxsize=64)
def _compiled(source: bytes, name: str) -> CodeType:
    # Most folders share this source, and compiling it would dominate a small conversion.
    return compile(source, f"<converted>/{name}", "exec", dont_inherit=True)


def _has_our_engine(folder: Path) -> bool:
    files = engine_files().items()
    return all((folder / x).is_file() and (folder / x).read_bytes() == ours for x, ours in files)


def import_folder(folder: Path) -> ModuleType:
    """A folder that was written without an engine borrows ours."""
    name = f"onnxforge_model_{next(_numbers)}"
    package = _module(name, folder / "__init__.py")
    try:
        # Importing the engine for each folder would dominate a small model.
        if not (folder / ENGINE).exists() or _has_our_engine(folder):
            sys.modules[f"{name}.{ENGINE}"] = importlib.import_module("onnxforge.engine")
        for stem in _MODULES:
            if (file := folder / f"{stem}.py").exists():
                setattr(package, stem, module := _module(f"{name}.{stem}", file))
                _execute(module)
        _execute(package)
    except BaseException:
        forget(package)
        raise
    return package


def forget(package: ModuleType) -> None:
    for name in [x for x in sys.modules if x.partition(".")[0] == package.__name__]:
        del sys.modules[name]


def _module(name: str, file: Path) -> ModuleType:
    folders = [str(file.parent)] if file.stem == "__init__" else None
    spec = importlib.util.spec_from_file_location(
        name, file, loader=_Loader(name, str(file)), submodule_search_locations=folders
    )
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    return module


def _execute(module: ModuleType) -> None:
    assert module.__spec__ is not None and module.__spec__.loader is not None
    module.__spec__.loader.exec_module(module)
