"""Replaying a plan as CUDA graphs, one for each of the sizes that repeat."""

import gc
import threading
import warnings
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

import torch
from torch import Tensor

from ..graph.calls import Graph
from ..replaying import Replay
from .transfers import waits_for_host

ALWAYS_COPIED_BYTES = 2**25
COPIED_BYTES_PER_CALL = 2**22
"""A graph copies its inputs and results. So many take less time than one call from Python."""
MAX_COUNTED_SIZES = 4096

_CAPTURE_LOCK = threading.Lock()


class _Lane:
    """The graphs of a module take turns on a device, so they share a stream and its memory.

    That is safe since each graph's results are copied out before the next one starts.
    """

    def __init__(self) -> None:
        self.stream, self.finished = torch.cuda.Stream(), torch.cuda.Event()
        self.first: torch.cuda.CUDAGraph | None = None
        """The pool of memory lasts only as long as a graph that uses it."""


@dataclass
class Graphs:
    """What the plans of one module share."""

    left: int = 16
    lanes: dict[torch.device, _Lane] = field(default_factory=dict)


def has_graphs(device: torch.device) -> bool:
    return device.type == "cuda"


def can_capture(graph: Graph, device: torch.device) -> bool:
    slots = [x for call in graph.calls for x in (*call.inputs, *call.outputs) if not x.constant]
    on_device = all(x.device == device for x in (*graph.inputs, *slots))
    is_plain = not any(call.name in ("guard", "append") or call.is_random for call in graph.calls)
    return has_graphs(device) and on_device and is_plain and bool(graph.calls)


class Captured:
    """A size is captured at its second call, after the first has checked kernels and shapes."""

    def __init__(self, replay: Replay, device: torch.device, shared: Graphs) -> None:
        self.native, self.by_torch, self.backend = replay.native, replay.by_torch, replay.backend
        self.replay, self.device, self.shared = replay, device, shared
        self.calls = Counter[Hashable]()
        self.graphs: dict[Hashable, _CudaGraph] = {}

    def bind(self, sizes: tuple[int, ...]) -> bool:
        return self.replay.bind(sizes)

    def __call__(self, inputs: Sequence[Tensor]) -> list[Tensor]:
        key = self.replay.values
        with torch.cuda.device(self.device):
            if key in self.graphs:
                return self.graphs[key](inputs)
            results = self.replay(inputs)
            if len(self.calls) > MAX_COUNTED_SIZES:
                self.calls.clear()
            self.calls[key] += 1
            is_due = self.calls[key] == 2 and self.shared.left and self._pays([*inputs, *results])
            if is_due and not waits_for_host(self.replay, inputs, self.device):
                self._capture(key, inputs)
            return results

    def _pays(self, copied: Sequence[Tensor]) -> bool:
        calls = self.native.total() + self.by_torch.total()
        limit = max(ALWAYS_COPIED_BYTES, calls * COPIED_BYTES_PER_CALL)
        return sum(x.nbytes for x in copied) <= limit

    def _capture(self, key: Hashable, inputs: Sequence[Tensor]) -> None:
        self.shared.left -= 1
        # After a failure, torch may take the lane's pool to be in use, so it is not put back.
        lane = self.shared.lanes.pop(self.device, None) or _Lane()
        try:
            with torch.inference_mode(False), torch.no_grad():
                self.graphs[key] = _CudaGraph(self.replay, inputs, lane)
        except RuntimeError as error:
            warnings.warn(f"the model is not replayed as a CUDA graph: {error}", stacklevel=2)
        else:
            self.shared.lanes[self.device], self.backend = lane, "CUDA graphs"


class _CudaGraph:
    def __init__(self, replay: Replay, inputs: Sequence[Tensor], lane: _Lane) -> None:
        self.inputs = [x.clone(memory_format=torch.contiguous_format) for x in inputs]
        self.graph, self.finished = torch.cuda.CUDAGraph(), lane.finished
        pool = lane.first.pool() if lane.first else None
        # This loads libraries and kernels. On the lane's stream, it would also give cuBLAS a
        # workspace outside the pool, which `torch.compile` or another graph's end would free.
        replay.run(self.inputs)
        # `torch.cuda.graph` waits for the device. If it fails, it does not restore the stream.
        with (
            _undisturbed(),
            torch.cuda.stream(lane.stream),
            torch.cuda.graph(self.graph, pool, lane.stream, "thread_local"),
        ):
            self.outputs = replay.run(self.inputs)
        lane.first = lane.first or self.graph

    def __call__(self, inputs: Sequence[Tensor]) -> list[Tensor]:
        self.finished.wait()  # The call before may have been on another stream.
        for target, x in zip(self.inputs, inputs, strict=True):
            target.copy_(x)
        self.graph.replay()
        results = [x.clone(memory_format=torch.contiguous_format) for x in self.outputs]
        self.finished.record()
        return results


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Torch allows one capture at a time, and destroying another graph would end it."""
    with _CAPTURE_LOCK:
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            yield
        finally:
            if was_collecting:
                gc.enable()
