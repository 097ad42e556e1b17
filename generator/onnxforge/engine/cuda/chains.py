"""The kernel of a chain, or of several whose results are joined.

Sizes and strides are its arguments, so any size can use it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import torch
from torch import Tensor

from ..graph.calls import Call, Graph, Slot
from ..graph.layouts import Shape, View, broadcast_strides, dense_strides, merged_axes
from ..passes.chains import Chain
from ..passes.matching import C_TYPES
from ..passes.sinking import Join, join_of
from .kernels import BLOCK, PACK_BYTES, Launch
from .layouts import Order, order_of_operands

MAX_ARGUMENT_WORDS = 512
"""CUDA passes 4 KiB to a kernel."""


@dataclass(frozen=True)
class ChainKernel:
    chains: Sequence[Chain]
    """One for each piece of the result."""
    join: Join | None
    order: Order | None
    """Of the result's axes in memory. Without one, it follows the operands."""

    @property
    def title(self) -> str:
        names = [call.name for chain in self.chains for call in chain.calls]
        return ", ".join(names + ["cat"] * (self.join is not None))

    def launches(
        self, operands: list[list[Tensor]], shapes: list[Shape], shape: Shape
    ) -> tuple[Tensor, list[Launch]]:
        """`operands` and `shapes` are those of the pieces."""
        order = self.order or order_of_operands(shape, shapes[0], operands[0])
        result = operands[0][0].new_empty_strided(
            shape, dense_strides(shape, order), dtype=self.chains[0].types[0]
        )
        targets = self.join.pieces_of(result, shapes) if self.join else [result]
        forms, words, count = [], list[Tensor | int](), 0
        for chain, target, own in zip(self.chains, targets, operands, strict=True):
            tensors = [target, *(x.resolve_neg() for x in own)]
            form, loop_words = _loops(target.shape, tuple(map(_Layout.of, tensors)))
            forms.append((chain.element_function("ELEMENT"), chain.types, form))
            words += [*tensors, *loop_words]
            count = max(count, loop_words[0])
        return result, [Launch("fused_chain", _source(tuple(forms)), words, -(-count // BLOCK))]

    def by_torch(self, operands: list[list[Tensor]], shapes: list[Shape], shape: Shape) -> Tensor:
        pieces = zip(self.chains, operands, shapes, strict=True)
        results = [chain.by_torch(own).reshape(size) for chain, own, size in pieces]
        return self.join.joined(results) if self.join else results[0]


def join_chains(graph: Graph) -> None:
    """Let the chains before a concatenation write straight into its result."""
    readers, producers = graph.readers(), graph.producers()

    def pieces(call: Call, join: Join) -> Iterator[Call]:
        for x in call.inputs:
            maker = producers.get(x) if readers[x] == [call] and not x.constant else None
            if maker is None or call.inputs.count(x) > 1:
                yield _copying(x)
            elif maker.name == "cat" and join_of(maker) == join:
                yield from pieces(maker, join)
            else:
                yield maker if maker.name == "chain" else _copying(x)

    for call in reversed(graph.calls):
        if not (join := join_of(call)):
            continue
        chains = list(pieces(call, join))
        words = sum((len(x.inputs) + 2) * (len(x.outputs[0].shape) + 2) for x in chains)
        if any(x.function.formulas for x in chains) and words <= MAX_ARGUMENT_WORDS:
            call.name, call.function, call.arguments = "joined_chains", *_kernel(chains, join, call)
    graph.prune()


def use_chain_kernels(graph: Graph) -> None:
    for call in graph.calls:
        if call.name == "chain":
            call.function, call.arguments = _kernel([call], None, call)


def _copying(x: Slot) -> Call:
    return Call("chain", Chain("  return x1;", (x.dtype, x.dtype)), {"operands": [x]}, [x])


def _kernel(
    chains: list[Call], join: Join | None, call: Call
) -> tuple[ChainKernel, dict[str, object]]:
    arguments = {
        "operands": [chain.inputs for chain in chains],
        "shapes": [chain.outputs[0].shape for chain in chains],
        "shape": call.outputs[0].shape,
    }
    return ChainKernel([chain.function for chain in chains], join, None), arguments


class _Layout(NamedTuple):
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: torch.dtype
    misalignment: int

    @staticmethod
    def of(x: Tensor) -> "_Layout":
        return _Layout(x.shape, x.stride(), x.dtype, x.data_ptr() % PACK_BYTES)


class _Form(NamedTuple):
    """What the source of a piece depends on, beside its chain."""

    rank: int
    width: int
    packed: tuple[bool, ...]
    index_type: str


@lru_cache(4096)
def _loops(shape: tuple[int, ...], layouts: tuple[_Layout, ...]) -> tuple[_Form, list[int]]:
    """The words are those of a `ChainArgument` after its pointers. The first layout is written."""
    strides = [broadcast_strides(View(x.shape, x.strides, x.dtype), shape) for x in layouts]
    *outer, (columns, steps) = merged_axes(shape, strides)
    width = PACK_BYTES // max(x.dtype.itemsize for x in layouts)
    while width > 1 and not _packs(width, layouts, outer, columns, steps):
        width //= 2
    count = torch.Size(shape).numel() // width
    loops = [*outer, (columns // width, tuple(step * width for step in steps))]
    reach = max(sum(size * each[i] for size, each in loops) for i in range(len(layouts)))
    index_type = "uint32" if max(reach, count) < 2**32 else "uint64"
    packed = tuple(width == 1 or step == 1 for step in steps)
    words = [count, *(word for size, each in loops for word in (size, *each))]
    return _Form(len(loops), width, packed, index_type), words


def _packs(
    width: int,
    layouts: Sequence[_Layout],
    outer: list[tuple[int, tuple[int, ...]]],
    columns: int,
    steps: tuple[int, ...],
) -> bool:
    """Whether every operand either repeats along a row, or has aligned packs of this width."""
    return columns % width == 0 and all(
        step == 0
        or (
            step == 1
            and x.misalignment % (width * x.dtype.itemsize) == 0
            and all(each[i] % width == 0 for _, each in outer)
        )
        for i, (x, step) in enumerate(zip(layouts, steps, strict=True))
    )


@lru_cache(4096)
def _source(pieces: tuple[tuple[str, tuple[torch.dtype, ...], _Form], ...]) -> str:
    """A thread takes the same place in each piece, as a rotary embedding's pairs need it."""
    functions = [
        element.replace("ELEMENT", f"element{i}", 1) + _piece_source(i, types, form)
        for i, (element, types, form) in enumerate(pieces)
    ]
    fields = " ".join(f"Argument{i} piece{i};" for i in range(len(pieces)))
    calls = " ".join(f"piece{i}(a.piece{i});" for i in range(len(pieces)))
    return f"""{"".join(functions)}
struct Kernel {{
  struct Argument {{ {fields} }};
  static __device__ void run(const Argument& a) {{ {calls} }}
}};
"""


def _piece_source(number: int, types: Sequence[torch.dtype], form: _Form) -> str:
    count, (rank, width, packed, index) = len(types), form
    packs = [
        f"Pack<{C_TYPES[dtype]}, {width if is_packed else 1}>"
        for dtype, is_packed in zip(types, packed, strict=True)
    ]
    places = [
        f"*({pack}*)(({C_TYPES[dtype]}*)a.data[{i}] + at[{i}])"
        for i, (pack, dtype) in enumerate(zip(packs, types, strict=True))
    ]
    loads = "\n  ".join(f"const auto x{i} = {places[i]};" for i in range(1, count))
    elements = ", ".join(f"x{i}.items[{'j' if packed[i] else 0}]" for i in range(1, count))
    return f"""typedef ChainArgument<{count}, {rank}> Argument{number};
__device__ void piece{number}(const Argument{number}& a) {{
  {index} at[{count}] = {{}};
  if (!locate<{index}>(a, uint64(blockIdx.x) * {BLOCK} + threadIdx.x, at)) return;
  {loads}
  {packs[0]} y;
#pragma unroll
  for (int j = 0; j < {width}; j++) y.items[j] = element{number}({elements});
  {places[0]} = y;
}}
"""
