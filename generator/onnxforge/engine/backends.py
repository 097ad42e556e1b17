"""Choosing the back end that turns a graph into a program."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import torch

from .capture.decomposing import DECOMPOSITIONS, NATIVE_DECOMPOSITIONS
from .cpu.building import native_program
from .cpu.compiling import find_compiler
from .cpu.memory import Scratch
from .cpu.onednn import use_onednn
from .cuda.building import gpu_program
from .cuda.driver import launch_on_gpu
from .cuda.graphs import Graphs
from .cuda.kernels import Launcher
from .graph.calls import Constants, Graph, Program
from .passes.folding import fold_into_layers, share_repeats
from .passes.matching import MAX_RANK, Catalog, basic_catalog
from .replaying import Replay


@dataclass(frozen=True)
class Settings:
    catalog: Callable[[], Catalog] = basic_catalog
    """A function, so that pickles hold its name."""
    checked: bool = True
    """Fall back if a plan fails or differs. Tests turn this off, to see what a plan really does."""
    compiled: bool = True
    launcher: Launcher | None = None
    """Runs the CUDA kernels on CPU tensors, for tests."""


class Backends:
    """It holds what the plans of one module share: constants, memory and the compiler."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.constants, self.scratch, self._graphs = Constants(), Scratch(), Graphs()
        is_wanted = settings.compiled and not settings.launcher
        self._compiler = find_compiler() if is_wanted else None
        is_missing = is_wanted and not self._compiler
        self.without_compiler = "they need Linux, and g++ or $CXX" if is_missing else None
        """Why the plans for the CPU are not C++."""

    def is_native(self, device: torch.device) -> bool:
        return device.type == "cpu" and self._compiler is not None

    def drop_compiler(self, reason: str) -> None:
        self._compiler, self.without_compiler = None, reason

    @contextmanager
    def without_rounding(self) -> Iterator[None]:
        """For a plan's check, since what `accuracy_level` allows can move a result by a third."""
        self.scratch.may_round.value = False
        try:
            yield
        finally:
            self.scratch.may_round.value = True

    def decompositions(self, device: torch.device) -> Mapping[str, Callable[..., Any]]:
        return NATIVE_DECOMPOSITIONS if self.is_native(device) else DECOMPOSITIONS

    def program(self, graph: Graph, device: torch.device) -> Program:
        settings, constants = self.settings, self.constants
        catalog = settings.catalog()
        fold_into_layers(graph, constants)
        share_repeats(graph)
        if device.type == "cuda" or settings.launcher:
            launcher, checked = settings.launcher or launch_on_gpu, settings.checked
            return gpu_program(graph, catalog, constants, device, self._graphs, launcher, checked)
        if all(slot.device == device for call in graph.calls for slot in call.outputs):
            if self._compiler and _has_plain_rooms(graph):
                return native_program(graph, catalog, constants, self.scratch, self._compiler)
            if torch.backends.mkldnn.is_available():
                use_onednn(graph, constants)
        return Replay(graph, constants)


def _has_plain_rooms(graph: Graph) -> bool:
    """C++ would have to copy any other cache for the torch calls that read it."""
    rooms = [call["room"] for call in graph.calls if call.name == "append"]
    return all(room.dtype == torch.float32 and len(room.shape) <= MAX_RANK for room in rooms)
