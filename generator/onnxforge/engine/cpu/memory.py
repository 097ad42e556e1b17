"""Where the tensors of a plan lie: one block, laid out anew for the sizes of each call."""

import ctypes
import mmap
import weakref
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any

import torch
from torch import Tensor

from ..graph.layouts import View
from ..sizes import Dim, ceil_div, equal, greatest, hint

ALIGNMENT = 64
HUGE_PAGE = 2**21


@dataclass(eq=False)
class Buffer:
    nbytes: Dim
    constant: Tensor | None = None


@dataclass(frozen=True, eq=False)
class Place:
    buffer: Buffer
    view: View

    def viewed(self, function: Callable[..., View], *arguments: Any) -> "Place":
        return Place(self.buffer, function(self.view, *arguments))

    @property
    def offset(self) -> Dim:
        return self.view.offset * self.view.dtype.itemsize

    @property
    def is_whole(self) -> bool:
        repeats = any(hint(stride) == 0 for stride in self.view.strides)
        return not repeats and equal(self.view.nbytes, self.buffer.nbytes)


class Scratch:
    """The memory for intermediate results, which the plans of a module share."""

    def __init__(self) -> None:
        self.memory = torch.empty(0, dtype=torch.uint8, device="cpu")
        self.users = weakref.WeakSet[Any]()
        """Each has a method `release`, by which it drops its views of the memory."""
        self.may_round = ctypes.c_int64(True)
        """The steps read it where a file lets them round their inputs."""

    def reserve(self, nbytes: int) -> None:
        if nbytes > len(self.memory):
            for user in self.users:
                user.release()
            # The old block goes first. Room to spare is only touched, and so only held, if needed.
            self.memory = self.memory.new_empty(0)
            self.memory = in_huge_pages(self.memory.new_empty(nbytes + nbytes // 8))


def in_huge_pages(unwritten: Tensor) -> Tensor:
    """Ask for large pages, which spares most page faults and misses of the address cache."""
    if unwritten.nbytes >= 2 * HUGE_PAGE:
        start = unwritten.data_ptr() + -unwritten.data_ptr() % HUGE_PAGE
        size = (unwritten.data_ptr() + unwritten.nbytes - start) // HUGE_PAGE * HUGE_PAGE
        ctypes.CDLL(None).madvise(ctypes.c_void_p(start), ctypes.c_size_t(size), mmap.MADV_HUGEPAGE)
    return unwritten


def return_free_memory() -> None:
    """Making a plan frees much, which glibc would keep. Other C libraries have no such call."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


def allocate(
    times: Sequence[Sequence[Buffer]], elsewhere: Collection[Buffer]
) -> tuple[dict[Buffer, Dim], Dim]:
    """An offset for each buffer that is used at some of the times, and the bytes that all need.

    At the recorded sizes, each goes into the first gap that it fits. At any other, it starts where
    the last of those ends that were below it and live at the same time.
    """
    last = {buffer: time for time, buffers in enumerate(times) for buffer in buffers}
    lengths = {x: ceil_div(x.nbytes, ALIGNMENT) * ALIGNMENT for x in last if x.constant is None}
    spans: dict[Buffer, tuple[int, int]] = {}
    neighbours: dict[Buffer, list[Buffer]] = {}
    live: list[Buffer] = []
    for time, buffers in enumerate(times):
        for buffer in buffers:
            if buffer in lengths and buffer not in spans and buffer not in elsewhere:
                spans[buffer] = _first_gap(hint(lengths[buffer]), sorted(spans[x] for x in live))
                neighbours[buffer] = list(live)
                for other in live:
                    neighbours[other].append(buffer)
                live.append(buffer)
        live = [buffer for buffer in live if last[buffer] > time]
    if all(isinstance(length, int) for length in lengths.values()):
        return {x: spans[x][0] for x in spans}, max((end for _, end in spans.values()), default=0)
    offsets: dict[Buffer, Dim] = {}
    ends: dict[Buffer, Dim] = {}
    for buffer in sorted(spans, key=spans.__getitem__):
        offsets[buffer] = _highest([ends[x] for x in neighbours[buffer] if x in ends])
        ends[buffer] = offsets[buffer] + lengths[buffer]
    return offsets, _highest(list(ends.values()))


def _first_gap(length: int, taken: list[tuple[int, int]]) -> tuple[int, int]:
    start = 0
    for begin, end in taken:
        if start + length <= begin:
            break
        start = max(start, end)
    return start, start + length


def _highest(sizes: list[Dim]) -> Dim:
    distinct = {repr(size): size for size in sizes}
    return reduce(greatest, sorted(distinct.values(), key=hint, reverse=True) or [0])
