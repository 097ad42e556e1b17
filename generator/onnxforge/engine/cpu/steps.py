"""Building the steps of a plan for the CPU: layouts, views, copies and fused chains."""

import ctypes
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from ..graph.calls import Call, Constants, Graph, Slot, with_slots
from ..graph.layouts import (
    View,
    broadcast_strides,
    memory_order,
    merged_axes,
    order_like,
)
from ..graph.views import views_of
from ..passes.chains import Chain
from ..passes.matching import C_TYPES, MAX_OPERANDS, MAX_RANK
from ..sizes import Dim, Size, all_equal, equal, hint
from .memory import Buffer, Place, Scratch
from .program import Loop, Step


@dataclass
class _Host:
    """A step that can apply a chain to each block of its result, while that is in the cache."""

    step: Step
    result: Place
    columns: Dim


class StepBuilder:
    def __init__(
        self, graph: Graph, constants: Constants, library: ctypes.CDLL, scratch: Scratch
    ) -> None:
        self.constants, self.scratch = constants, scratch
        self.panel: int = library.panel_width()
        self.multiplies_bytes = bool(library.multiplies_bytes())
        self.multiplies_small_bytes = bool(library.multiplies_small_bytes())
        self.steps: dict[Step, None] = {}
        self.places = {slot: self.new(slot.shape, slot.dtype) for slot in graph.inputs}
        self._readers = graph.readers()
        self._rooms = {self[call["room"]].buffer for call in graph.calls if call.name == "append"}
        self._hosts: dict[Slot, _Host] = {}

    def __getitem__(self, slot: Slot) -> Place:
        if slot not in self.places:
            self.places[slot] = self.holding(self.constants[slot])
        return self.places[slot]

    def new(
        self, shape: Sequence[Dim], dtype: torch.dtype = torch.float32, order: Sequence[int] = ()
    ) -> Place:
        view = View.dense(shape, dtype, order)
        return Place(Buffer(view.nbytes), view)

    def result(self, call: Call, order: Sequence[int] = (), index: int = 0) -> Place:
        slot = call.outputs[index]
        self.places[slot] = self.new(slot.shape, slot.dtype, order)
        return self.places[slot]

    def holding(self, tensor: Tensor) -> Place:
        tensor = tensor.resolve_conj().resolve_neg()
        return Place(Buffer(-1, tensor), View.of(tensor))

    def derived(self, function: Callable[..., Tensor], *arguments: Any) -> Place:
        return self.holding(self.constants.get(self.constants.derived(function, *arguments)))

    def filled(self, count: int, value: float, dtype: torch.dtype = torch.float32) -> Place:
        return self.derived(_filled, count, value, dtype)

    def padded_vector(self, vector: Slot | None, count: int) -> Place:
        """A constant such as a bias, or zeros, with more zeros up to the end of a panel."""
        count += -count % self.panel
        return self.derived(_padded_to, vector, count) if vector else self.filled(count, 0)

    def add(self, function: str, *arguments: Any) -> Step:
        self.steps[step := Step(function, list(arguments))] = None
        return step

    def add_host(self, call: Call, function: str, *arguments: Any, columns: Dim) -> None:
        """Add a step whose result is dense rows, and whose last argument is an epilogue."""
        step = self.add(function, *arguments, _chain_words(None, [], [], []))
        self._hosts[call.outputs[0]] = _Host(step, self[call.outputs[0]], columns)

    def dense(self, x: Place, order: Sequence[int] = ()) -> Place:
        """The tensor, or a copy of it, without gaps and with its axes in this order in memory."""
        if x.view.is_dense(order):
            return x
        return self.copy(x, self.new(x.view.shape, x.view.dtype, order))

    def copy(self, source: Place, target: Place) -> Place:
        types = (target.view.dtype, source.view.dtype)
        if not (
            set(types) <= C_TYPES.keys() and self.loop(Chain("return x1;", types), target, source)
        ):
            expanded = source.viewed(View.expand, target.view.shape)
            call = Call("alias", torch.ops.aten.alias.default, {}, [])
            self.steps[Step(call, {"self": expanded}, [target])] = None
        return target

    def loop(self, chain: Chain, *places: Place) -> bool:
        """Add a step that applies a chain. The first place is its result."""
        shape = places[0].view.shape
        loops = merged_axes(shape, [broadcast_strides(place.view, shape) for place in places])
        if len(loops) > MAX_RANK:
            return False
        if isinstance(count := math.prod(shape), Size) or count:
            *outer, (rows, row_steps), (columns, steps) = [(1, loops[0][1])] * (
                len(loops) < 2
            ) + loops
            outer_words = [(size, _in_bytes(places, each)) for size, each in outer]
            words = _chain_words(chain, places, row_steps, steps)
            self.add(
                "elementwise", words, rows, columns, chain.body.count(";"), len(outer), outer_words
            )
        return True

    def add_chain(self, call: Call) -> bool:
        (slot,) = call.outputs
        operands = [self[x] for x in call.inputs]
        if any(self._join_host(call, x, operands) for x in call.inputs if x in self._hosts):
            return True
        varying = [x.view for x in operands if x.buffer.constant is None]
        return self.loop(
            call.function, self.result(call, order_like(slot.shape, varying)), *operands
        )

    def _join_host(self, call: Call, source: Slot, operands: list[Place]) -> bool:
        (slot,), host, place = call.outputs, self._hosts[source], self[source]
        fits = slot.dtype.itemsize == 4 and all_equal(source.shape, slot.shape) and place.is_whole
        if not fits or len(self._readers[source]) > 1:
            return False
        places = [Place(place.buffer, replace(place.view, dtype=slot.dtype)), *operands]
        loops = merged_axes(slot.shape, [broadcast_strides(x.view, slot.shape) for x in places])
        size, steps = loops.pop()
        if not equal(size % host.columns, 0):
            return False
        if not equal(size, host.columns):
            loops.append((size // host.columns, tuple(step * host.columns for step in steps)))
        if len(loops) > 1:
            return False
        row_steps = loops[0][1] if loops else steps
        host.step.arguments[-1] = _chain_words(call.function, places, row_steps, steps)
        self.steps[host.step] = self.steps.pop(host.step)  # It now waits for the other operands.
        self.places[slot] = places[0]
        return True

    def add_view(self, call: Call) -> bool:
        if len(call.inputs) != 1:
            return False
        (source,) = call.inputs
        place = self[source]
        if call.name == "reshape":
            if (view := place.view.reshape(call["shape"])) is None:
                place = self.dense(place)
                view = replace(View.dense(call["shape"], source.dtype), offset=place.view.offset)
            views = [view]
        elif not (views := views_of(call, place.view) or []):
            return False
        for slot, view in zip(call.outputs, views, strict=True):
            self.places[slot] = Place(place.buffer, view)
        is_only_reader = len(self._readers[source]) == len(call.outputs) == 1
        if source in self._hosts and is_only_reader and place is self[source]:
            self._hosts[call.outputs[0]] = self._hosts[source]
        return True

    def add_torch_call(self, call: Call) -> None:
        arguments = with_slots(self._for_torch, call.arguments)
        first = self[call.inputs[0]].view if call.inputs else View.dense((), torch.uint8)
        order = memory_order(first.strides) if all(map(hint, first.strides)) else []
        results = [
            self.result(call, order if len(slot.shape) == first.ndim else (), index)
            for index, slot in enumerate(call.outputs)
        ]
        self.steps[Step(call, arguments, results)] = None

    def _for_torch(self, slot: Slot) -> Place:
        """Torch sees only the scratch memory, and a room has to stay where the caller has it."""
        place = self[slot]
        if place.buffer in self._rooms:
            return self.copy(place, self.new(place.view.shape, place.view.dtype))
        return place


def are_floats(*slots: Slot) -> bool:
    return all(x.dtype == torch.float32 and x.numel and x.shape for x in slots)


def _padded_to(vector: Tensor, count: int) -> Tensor:
    return F.pad(vector, (0, count - len(vector))).contiguous()


def _filled(count: int, value: float, dtype: torch.dtype) -> Tensor:
    return torch.tensor(value, dtype=dtype, device="cpu").repeat(count)


def _in_bytes(places: Sequence[Place], steps: Sequence[int]) -> list[int]:
    sizes = [place.view.dtype.itemsize * step for place, step in zip(places, steps, strict=True)]
    return sizes + [0] * (MAX_OPERANDS - len(sizes))


def _chain_words(
    chain: Chain | None, places: Sequence[Place], row_steps: Sequence[int], steps: Sequence[int]
) -> list[Any]:
    kinds = [0 if equal(step, 0) else 1 if equal(step, 1) else 2 for step in steps]
    loop = Loop(chain.body, chain.types, (max(kinds[0], 1), *kinds[1:])) if chain else None
    data = [*places, *[0] * (MAX_OPERANDS - len(places))]
    return [loop, len(places), data, _in_bytes(places, row_steps), _in_bytes(places, steps)]
