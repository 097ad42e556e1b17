"""Running CUDA kernels as host C++, with their threads emulated, to test them without a GPU."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import torch

from onnxforge.engine.cpu.compiling import elementwise_library
from onnxforge.engine.cuda.kernels import KERNEL_SOURCES, Launch, entry_point
from onnxforge.engine.sources import source_text

_THREADS = str(Path(__file__).with_suffix(".h"))


def as_one_file(sources: Iterable[str], entry: Callable[[str], str] = entry_point) -> str:
    """Kernels that each bring their device functions. They are named `kernel0`, `kernel1`, ..."""
    return "".join(
        f"namespace space{index} {{\n{source}{entry(f'kernel{index}')}}}\n"
        for index, source in enumerate(sources)
    )


def _grid(name: str) -> str:
    return f"""
extern "C" int {name}(const void* data, int bytes, int blocks, int threads, int cooperate) {{
  const auto run = [](const void* a) {{ Kernel::run(*(const Kernel::Argument*)a); }};
  return bytes == sizeof(Kernel::Argument) && bytes <= 4096 &&
         emulation::run_grid(run, data, blocks, threads, cooperate);
}}
"""


class HostDevice:
    def __init__(self, compiler: tuple[str, ...]) -> None:
        self.compiler = compiler
        self._kernels: dict[str, tuple[Any, str]] = {}

    def compile(self, sources: Iterable[str]) -> None:
        """Many kernels compile much faster together than one by one."""
        if new := [source for source in dict.fromkeys(sources) if source not in self._kernels]:
            text = source_text(_THREADS, *KERNEL_SOURCES) + as_one_file(new, _grid)
            library = elementwise_library((*self.compiler, "-O1"), text)
            self._kernels |= {source: (library, f"kernel{i}") for i, source in enumerate(new)}

    def __call__(self, device_functions: str, launch: Launch, device: torch.device) -> None:
        self.compile([source := device_functions + launch.source])
        library, name = self._kernels[source]
        argument, cooperate = launch.argument, launch.name != "fused_chain"
        grid = launch.blocks, launch.threads
        if not getattr(library, name)(argument, len(argument), *grid, cooperate):
            raise RuntimeError(f"{launch.name} has a wrong argument or grid, or its threads hang")
