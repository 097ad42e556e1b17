"""The GPU of the tests: a real one if torch has it, or else kernels and graphs on the host."""

import shutil
import subprocess
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from unittest import mock

import torch

from onnxforge.engine.cpu.compiling import find_compiler
from onnxforge.engine.cuda import driver, graphs
from onnxforge.engine.graph.calls import leaves
from onnxforge.engine.internals import DispatchMode
from onnxforge.engine.sources import source_text
from onnxforge.fuzz.host_device import HostDevice, as_one_file
from tuned import tuned

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
ARCHITECTURES = ("80", "90")


@dataclass
class Spy:
    """A launcher that notes each kernel, and runs it once it has a device."""

    device: HostDevice | None = None
    sources: list = field(default_factory=list)

    def __call__(self, functions, launch, where):
        self.sources.append(functions + launch.source)
        if HostGraph.capturing:
            HostGraph.capturing.steps.append(lambda: self.device(functions, launch, where))
        if self.device:
            self.device(functions, launch, where)

    def __deepcopy__(self, memo):
        return self


def compile_for_gpus(sources, folder=None):
    """With a folder, also by nvcc if that is installed."""
    source = as_one_file(dict.fromkeys(sources))
    assert all(driver.compile_cubin(source, f"sm_{n}")[1:4] == b"ELF" for n in ARCHITECTURES)
    if folder and shutil.which("nvcc"):
        (folder / "all.cu").write_text(source_text(*driver.DEVICE_PRELUDE) + source)
        targets = [f"-gencode=arch=compute_{n},code=sm_{n}" for n in ARCHITECTURES]
        command = ["nvcc", "-std=c++17", "-w", "-fatbin", *targets, "all.cu"]
        subprocess.run(command, cwd=folder, check=True)


class Gpu:
    def __init__(self):
        self.spy = Spy(HostDevice(find_compiler())) if DEVICE == "cpu" else None

    def optimized(self, module, checked=True):
        return tuned(module.to(DEVICE), checked, launcher=self.spy)

    def prepare(self, cases):
        """Compile the kernels of many modules at once. Each comes with inputs for some calls."""
        if self.spy:
            collector = Spy()
            for module, calls in cases:
                optimized = tuned(module, launcher=collector)
                for inputs in calls:
                    optimized(*inputs)
            self.spy.device.compile(collector.sources)


class HostGraph(DispatchMode):
    """As a CUDA graph does, it repeats calls on the same memory, without the Python around them."""

    capturing = None

    def __init__(self):
        super().__init__()
        self.steps, self.replays = [], 0

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        result = func(*args, **(kwargs or {}))
        assert all(isinstance(x, torch.Tensor | None) for x in leaves(result)), f"{func} reads data"

        def repeat():
            for old, new in zip(leaves(result), leaves(func(*args, **(kwargs or {}))), strict=True):
                if old is not None and old.data_ptr() != new.data_ptr():
                    old.fill_(77) if "empty" in str(func) else old.copy_(new)

        self.steps.append(repeat)
        return result

    def pool(self):
        return id(self)

    def replay(self):
        self.replays += 1
        with torch.no_grad():
            for step in self.steps:
                step()


@contextmanager
def _capturing(graph, pool, stream, capture_error_mode):
    HostGraph.capturing = graph
    try:
        with graph:
            yield
    finally:
        HostGraph.capturing = None


@contextmanager
def with_graphs():
    """Gives the list of the graphs that are captured meanwhile."""
    captured, kind = [], HostGraph if DEVICE == "cpu" else torch.cuda.CUDAGraph

    def new_graph():
        captured.append(kind())
        return captured[-1]

    members = {"CUDAGraph": new_graph}
    if DEVICE == "cpu":
        members |= {"device": nullcontext, "stream": nullcontext, "graph": _capturing}
        members |= dict.fromkeys(("Event", "Stream"), mock.Mock)
    with (
        mock.patch.multiple(torch.cuda, **members),
        mock.patch.object(graphs, "has_graphs", lambda device: device.type == DEVICE),
    ):
        yield captured
