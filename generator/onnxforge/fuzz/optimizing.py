"""A converted module on each path that `optimize` can take."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from torch import nn

from onnxforge.fuzz.host_device import HostDevice
from onnxforge.tuning.compiling import find_compiler


@contextmanager
def optimized_modules(
    package: ModuleType, module: nn.Module, *, compiled: bool
) -> Iterator[dict[str, nn.Module]]:
    """With their own checks off, since falling back would hide a fault."""
    tuning = package.tuning
    paths: dict[str, dict[str, object]] = {"optimized without a compiler": {"compiled": False}}
    if compiled and (compiler := find_compiler()):
        paths |= {"optimized": {}, "CUDA kernels": {"launcher": HostDevice(compiler)}}
        tuning.layer_library(compiler)  # This one serves every model, and belongs in the cache.
    with _cache_in(Path(package.__path__[0])):
        yield {
            name: tuning.optimized(
                module, tuning.Settings(tuning.catalog, checked=False, **options)
            )
            for name, options in paths.items()
        }


@contextmanager
def _cache_in(folder: Path) -> Iterator[None]:
    """The chains of a random graph would only clutter the user's cache."""
    before = os.environ.get("XDG_CACHE_HOME")
    os.environ["XDG_CACHE_HOME"] = str(folder)
    try:
        yield
    finally:
        os.environ.pop("XDG_CACHE_HOME")
        os.environ.update({} if before is None else {"XDG_CACHE_HOME": before})
