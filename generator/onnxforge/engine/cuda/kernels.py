"""What all kernels share: how one is launched, and the check of its first result."""

import struct
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

import torch
from torch import Tensor

from ..agreement import agrees
from ..graph.calls import leaves
from ..passes.matching import C_TYPES

KERNEL_SOURCES = tuple(
    f"cuda/sources/{name}.cu" for name in ("attention", "chain", "norm", "packed")
)
KERNEL_CALLS = (
    *("block_product", "byte_product", "cached_attention", "chain", "joined_chains", "quantize"),
    "residual_norm",
)
"""The names of the calls whose function is a `Kernel`."""
BLOCK = 256
"""The most threads of a block. So many may each use all the registers that a thread can have."""
WARP = 32
PACK_BYTES = 16
"""What one thread reads with one instruction, which is what it takes to saturate the memory."""
ROW_TYPES = (torch.float32, torch.float16, torch.bfloat16)
"""Those that a kernel may sum as floats."""
_Optional = TypeVar("_Optional", Tensor, Tensor | None)


@dataclass(frozen=True)
class Launch:
    name: str
    """What a profiler shows."""
    source: str
    """It defines `Kernel`, a type with an `Argument` and a function `run` of that."""
    words: Sequence[Tensor | int | float | None]
    """The fields of that argument: pointers, `uint64` and `double`."""
    blocks: int
    threads: int = BLOCK

    @property
    def argument(self) -> bytes:
        layout = "".join("d" if isinstance(word, float) else "Q" for word in self.words)
        numbers = [x.data_ptr() if isinstance(x, Tensor) else x or 0 for x in self.words]
        return struct.pack(layout, *numbers)


Launcher = Callable[[str, Launch, torch.device], None]
"""It also takes the device functions of the specs."""


def entry_point(name: str) -> str:
    return f'extern "C" __global__ void {name}(const Kernel::Argument a) {{ Kernel::run(a); }}\n'


def instance(template: str, *arguments: Any) -> str:
    """The source of a kernel that is one of the templates in `sources/`, for types and numbers."""
    names: dict[Any, str] = C_TYPES
    texts = [x if isinstance(x, str) else names.get(x) or str(int(x)) for x in arguments]
    return f"typedef {template}<{', '.join(texts)}> Kernel;\n"


def dense(x: _Optional) -> _Optional:
    """Its elements in their plain order in memory, with no negation left to do."""
    return x if x is None else x.resolve_neg().contiguous()


def pack_width(length: int, tensors: Sequence[Tensor]) -> int:
    """How many elements a thread can take at once from dense rows of this length."""
    width = PACK_BYTES // max(x.itemsize for x in tensors)
    while length % width or any(x.data_ptr() % (width * x.itemsize) for x in tensors):
        width //= 2
    return width


class Kernel(Protocol):
    """Both methods take the arguments of the call that it serves."""

    @property
    def title(self) -> str: ...

    @property
    def launches(self) -> Callable[..., tuple[Any, list[Launch]]]:
        """Empty results, and what fills them. Nothing, at sizes that are left to torch."""

    @property
    def by_torch(self) -> Callable[..., Any]: ...


@dataclass
class Checked:
    """Calls a kernel. If that fails, or its first result is not torch's, torch takes over.

    Other sizes may need other source, such as narrower packs. Each has its own check.
    """

    kernel: Kernel
    launch: Callable[[Launch], None]
    is_checking: bool

    def __post_init__(self) -> None:
        self.verdicts: dict[tuple[str, ...], bool] = {}

    @property
    def has_failed(self) -> bool:
        return not all(self.verdicts.values())

    def __call__(self, **arguments: Any) -> Any:
        results, launches = self.kernel.launches(**arguments)
        sources = tuple(launch.source for launch in launches)
        if not launches or self.verdicts.get(sources) is False:
            return self.kernel.by_torch(**arguments)
        if self.is_checking and sources not in self.verdicts:
            return self._tried(results, launches, arguments)
        for launch in launches:
            self.launch(launch)
        return results

    def _tried(self, results: Any, launches: list[Launch], arguments: dict[str, Any]) -> Any:
        """The kernel goes first, so that it cannot live on what torch has written to a cache."""
        cause = None
        try:
            for launch in launches:
                self.launch(launch)
        except (RuntimeError, OSError) as error:
            cause = str(error)
        expected = self.kernel.by_torch(**arguments)
        if cause is None and not all(map(agrees, leaves(expected), leaves(results))):
            cause = "its first result differs from torch's"
        self.verdicts[tuple(launch.source for launch in launches)] = cause is None
        if cause is None:
            return results
        warnings.warn(f"the kernel for {self.kernel.title} is not used: {cause}", stacklevel=2)
        return expected
