"""Replaying a plan as CUDA graphs, one for each of the sizes that repeat."""

import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from ..graph.calls import Graph
from ..replaying import Replay
from .transfers import waits_for_host

MAX_CAPTURED_BYTES = 2**25
"""A graph copies its inputs and results. Beyond this, that costs more than the launches."""
MAX_COUNTED_SIZES = 4096


@dataclass
class GraphBudget:
    """How many more graphs the plans of one module may capture. Each holds memory of its own."""

    left: int = 16


def can_capture(graph: Graph) -> bool:
    slots = [x for call in graph.calls for x in (*call.inputs, *call.outputs) if not x.constant]
    on_one_gpu = len({x.device for x in (*graph.inputs, *slots)}) == 1
    is_plain = not any(call.name in ("guard", "append") or call.is_random for call in graph.calls)
    return on_one_gpu and is_plain


class Captured:
    """A size is captured at its second call, after the first has checked kernels and shapes."""

    def __init__(self, replay: Replay, device: torch.device, budget: GraphBudget) -> None:
        self.native, self.by_torch, self.backend = replay.native, replay.by_torch, replay.backend
        self.replay, self.device, self.budget = replay, device, budget
        self.sizes: tuple[int, ...] = ()
        self.calls = Counter[tuple[int, ...]]()
        self.graphs: dict[tuple[int, ...], _CudaGraph] = {}

    def bind(self, sizes: tuple[int, ...]) -> bool:
        self.sizes = sizes
        return sizes in self.graphs or self.replay.bind(sizes)

    def __call__(self, inputs: Sequence[Tensor]) -> list[Tensor]:
        with torch.cuda.device(self.device):
            if self.sizes in self.graphs:
                return self.graphs[self.sizes](inputs)
            results = self.replay(inputs)
            if len(self.calls) > MAX_COUNTED_SIZES:
                self.calls.clear()
            self.calls[self.sizes] += 1
            is_small = sum(x.nbytes for x in (*inputs, *results)) <= MAX_CAPTURED_BYTES
            is_due = self.calls[self.sizes] == 2 and self.budget.left and is_small
            if is_due and not waits_for_host(self.replay, inputs, self.device):
                self._capture(inputs)
            return results

    def _capture(self, inputs: Sequence[Tensor]) -> None:
        self.budget.left -= 1
        try:
            with torch.inference_mode(False), torch.no_grad():
                self.graphs[self.sizes] = _CudaGraph(self.replay, inputs)
            self.backend = "CUDA graphs"
        except RuntimeError as error:
            warnings.warn(f"the model is not replayed as a CUDA graph: {error}", stacklevel=2)


class _CudaGraph:
    def __init__(self, replay: Replay, inputs: Sequence[Tensor]) -> None:
        self.inputs = [x.clone(memory_format=torch.contiguous_format) for x in inputs]
        self.finished, self.graph = torch.cuda.Event(), torch.cuda.CUDAGraph()
        stream = torch.cuda.Stream()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):  # Libraries and kernels must be loaded beforehand.
            replay(self.inputs)
        torch.cuda.current_stream().wait_stream(stream)
        with torch.cuda.graph(self.graph, stream=stream, capture_error_mode="thread_local"):
            self.outputs = replay(self.inputs)

    def __call__(self, inputs: Sequence[Tensor]) -> list[Tensor]:
        self.finished.wait()  # The call before may have been on another stream.
        for target, x in zip(self.inputs, inputs, strict=True):
            target.copy_(x)
        self.graph.replay()
        results = [x.clone() for x in self.outputs]
        self.finished.record()
        return results
