"""Compiling C++ for this CPU, through a cache whose keys cover all that a library depends on."""

import ctypes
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

from onnxforge.tuning.graph import digest
from onnxforge.tuning.sources import SOURCES

HOST_PRELUDE = ("host_math.h", "elementwise.h")
LAYERS = ("vectors.h", "windows.h", "products.h", "winograd.h", "rows.h", "attention.h")
_FLAGS = (
    *("-std=c++17", "-O3", "-shared", "-fPIC", "-w", "-march=native"),
    *("-fno-math-errno", "-fno-trapping-math", "-fno-strict-aliasing", "-fwrapv"),
)


class CompileError(RuntimeError):
    pass


def find_compiler() -> tuple[str, ...] | None:
    """`$CXX`, or else g++. Only on Linux does it share torch's threads, through libgomp."""
    program, *flags = shlex.split(os.environ.get("CXX", "")) or ["g++"]
    path = shutil.which(program)
    return (path, *flags) if path and sys.platform == "linux" else None


def joined(names: Sequence[str]) -> str:
    return "\n".join(SOURCES[name] for name in names)


@cache
def layer_library(compiler: tuple[str, ...]) -> ctypes.CDLL:
    source = joined([*HOST_PRELUDE, *LAYERS])
    library = _load(compiler, source, ("-fopenmp", "-ffp-contract=fast"))
    library.run.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
    return library


def elementwise_library(compiler: tuple[str, ...], source: str) -> ctypes.CDLL:
    """Each operator rounds its own result, so a product and a sum must not become one FMA."""
    source = joined(HOST_PRELUDE) + source
    library = _load(compiler, source, ("-fopenmp-simd", "-ffp-contract=off"))
    close = ctypes.CDLL(None).dlclose
    weakref.finalize(library, close, ctypes.c_void_p(library._handle)).atexit = False
    return library


def _load(compiler: tuple[str, ...], source: str, flags: Sequence[str]) -> ctypes.CDLL:
    program, *own_flags = compiler
    wide = ["-mprefer-vector-width=512"] if "avx512f" in _processor() else []
    command = [program, *_FLAGS, *wide, *flags, *own_flags, "-x", "c++", "-"]
    name = f"{digest(command, os.stat(program).st_mtime_ns, _processor(), source)}.so"
    root = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    cached = Path(root, "onnxforge", "native", name)
    with suppress(OSError):
        return ctypes.CDLL(str(cached))
    with tempfile.TemporaryDirectory() as temporary:
        built = Path(temporary, name)
        result = subprocess.run(
            [*command, "-o", built], input=source, text=True, capture_output=True
        )
        if result.returncode:
            errors = [line for line in result.stderr.splitlines() if "error" in line]
            raise CompileError(f"{program} failed: {(errors or [result.stderr.strip()])[0]}")
        with suppress(OSError):  # A read-only home only costs time.
            cached.parent.mkdir(parents=True, exist_ok=True)
            unfinished = cached.with_name(f"{Path(temporary).name}.partial")
            os.replace(shutil.copy(built, unfinished), cached)
            return ctypes.CDLL(str(cached))
        return ctypes.CDLL(str(built))


@cache
def _processor() -> str:
    """Machines that share a home folder may differ in what `-march=native` means."""
    with suppress(OSError), open("/proc/cpuinfo") as lines:
        return next((x for x in lines if x.startswith(("flags", "Features"))), platform.node())
    return platform.node()
