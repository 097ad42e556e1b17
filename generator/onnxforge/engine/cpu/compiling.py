"""Compiling C++ for this CPU, through a cache whose keys cover all that a library depends on."""

import ctypes
import hashlib
import itertools
import os
import platform
import shlex
import shutil
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from ..graph.calls import digest
from ..sources import CompileError, source_text

HOST_PRELUDE = ("cpu/sources/host_math.h", "elementwise.h")
LAYERS = "cpu/sources/layers.cpp"
PACKED_LAYERS = "cpu/sources/packed_layers.cpp"
_LAYER_FLAGS = ("-fopenmp", "-ffp-contract=fast")
_FLAGS = (
    *("-std=c++17", "-O3", "-shared", "-fPIC", "-w", "-march=native"),
    *("-fno-math-errno", "-fno-trapping-math", "-fno-strict-aliasing", "-fwrapv"),
)


def find_compiler() -> tuple[str, ...] | None:
    """`$CXX`, or else g++. Only on Linux does it share torch's threads, through libgomp."""
    program, *flags = shlex.split(os.environ.get("CXX", "")) or ["g++"]
    path = shutil.which(program)
    return (path, *flags) if path and sys.platform == "linux" else None


@cache
def layer_library(compiler: tuple[str, ...]) -> ctypes.CDLL:
    library = _load(compiler, source_text(LAYERS), _LAYER_FLAGS)
    library.run.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
    library.relocate.argtypes = (*[ctypes.c_void_p] * 4, ctypes.c_int64)
    return library


@cache
def _packed_library(compiler: tuple[str, ...]) -> ctypes.CDLL:
    return _load(compiler, source_text(PACKED_LAYERS), _LAYER_FLAGS)


def library_with(compiler: tuple[str, ...], function: str) -> ctypes.CDLL:
    """Only a model with packed weights waits for their steps to compile."""
    layers = layer_library(compiler)
    return layers if hasattr(layers, function) else _packed_library(compiler)


def elementwise_library(compiler: tuple[str, ...], source: str) -> ctypes.CDLL:
    """Each operator rounds its own result, so a product and a sum must not become one FMA."""
    source = source_text(*HOST_PRELUDE) + source
    library = _load(compiler, source, ("-fopenmp-simd", "-ffp-contract=off"))
    close = ctypes.CDLL(None).dlclose
    weakref.finalize(library, close, ctypes.c_void_p(library._handle)).atexit = False
    return library


def _load(compiler: tuple[str, ...], source: str, flags: Sequence[str]) -> ctypes.CDLL:
    # `$CXX` may start with a wrapper, as in "ccache g++". Its own flags come last, and so win.
    programs = list(itertools.takewhile(lambda word: not word.startswith("-"), compiler))
    wide = ["-mprefer-vector-width=512"] if "avx512f" in _processor() else []
    command = [*programs, *_FLAGS, *wide, *flags, *compiler[len(programs) :], "-x", "c++", "-"]
    versions = [os.stat(path).st_mtime_ns for path in map(shutil.which, programs) if path]
    name = f"{digest(command, versions, _processor(), source)}.so"
    root = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    cached = Path(root, "onnxforge", "native", name)
    with suppress(OSError):
        if _is_sealed(cached.read_bytes()):
            return ctypes.CDLL(str(cached))
    with tempfile.TemporaryDirectory() as temporary:
        built = Path(temporary, name)
        result = subprocess.run(
            [*command, "-o", built], input=source, text=True, capture_output=True
        )
        if result.returncode:
            errors = [line for line in result.stderr.splitlines() if "error" in line]
            cause = (errors or [result.stderr.strip()])[0]
            raise CompileError(f"{shlex.join(programs)} failed: {cause}")
        with suppress(OSError):  # A read-only home only costs time.
            cached.parent.mkdir(parents=True, exist_ok=True)
            unfinished = cached.with_name(f"{Path(temporary).name}.partial")
            unfinished.write_bytes(_sealed(built.read_bytes()))
            os.replace(unfinished, cached)
            return ctypes.CDLL(str(cached))
        return ctypes.CDLL(str(built))


def _sealed(library: bytes) -> bytes:
    """The loader ignores a hash at the end. Without one, a damaged file would kill the process."""
    return library + hashlib.sha256(library).digest()


def _is_sealed(content: bytes) -> bool:
    return content == _sealed(content[: -hashlib.sha256().digest_size])


@cache
def _processor() -> str:
    """Machines that share a home folder may differ in what `-march=native` means."""
    with suppress(OSError), open("/proc/cpuinfo") as lines:
        return next((x for x in lines if x.startswith(("flags", "Features"))), platform.node())
    return platform.node()
