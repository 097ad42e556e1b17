"""onnxruntime as a second opinion on the NumPy reference."""

from __future__ import annotations

import atexit
import importlib.util
import pickle
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from onnxforge.core.types import Array, DType, is_native
from onnxforge.fuzz.cases import Case
from onnxforge.reference.comparison import magnitude

_TIMEOUT = 20
_WORKER = Path(__file__).with_name("oracle_worker.py")


def oracle_tolerance(expected: Array) -> Array:
    """onnxruntime approximates exp, tanh and erf, and computes parts of doubles in float."""
    relative = 4e-3 if DType.of(expected).bits == 16 else 1e-4
    return relative * (magnitude(expected) + 0.1)


class Oracle:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        atexit.register(self._stop)

    def run(self, case: Case) -> list[Any] | None:
        """The outputs for the case's first inputs, or None if onnxruntime cannot give them."""
        if not all(map(_can_pass, case.inputs[0])):
            return None
        if self._process is None:
            command = [sys.executable, "-P", str(_WORKER)]
            pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
            self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=quiet)
        process = self._process
        assert process.stdin is not None and process.stdout is not None
        feeds = dict(zip((v.name for v in case.model.graph.input), case.inputs[0], strict=True))
        watchdog = threading.Timer(_TIMEOUT, process.kill)
        watchdog.start()
        try:
            pickle.dump((case.model.SerializeToString(), feeds), process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self._stop()
            return None
        finally:
            watchdog.cancel()

    def _stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            self._process = None


def _can_pass(data: Any) -> bool:
    if isinstance(data, list):
        return all(map(_can_pass, data))
    return not isinstance(data, np.ndarray) or is_native(data.dtype)


@cache
def oracle() -> Oracle | None:
    return Oracle() if importlib.util.find_spec("onnxruntime") else None
