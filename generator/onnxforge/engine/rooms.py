"""Extending the tensors of a cache in place, instead of copying them at each step.

The tensors of one shape lie together in a room, which is longer than they are. A step writes only
behind them, and only the first step from a result may use its room. So every result stays valid.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.utils.weak import WeakIdKeyDictionary

from .decoding import Stepped
from .graph.calls import Call, Evaluator, Graph, Slot, appended
from .sizes import Dim, Size, Sizes, hint

MIN_CAPACITY = 128

_rooms = WeakIdKeyDictionary()
"""For the first tensor of a step's result: its room, and how all of them lay in it."""


@dataclass(frozen=True)
class _Group:
    """The tensors that share a room."""

    room: Slot
    axis: int
    length: Dim
    """After the step."""
    inputs: list[int]
    results: list[int]
    """Their places among the graph's inputs, and among what it stores."""


class Rooms:
    """It rewrites a graph to take rooms, and stands between that and the caller."""

    def __init__(self, graph: Graph) -> None:
        self._groups = [_append_in_place(graph, calls) for calls in _alike(_extensions(graph))]
        taken = {index for group in self._groups for index in group.inputs}
        self._others = [index for index in range(len(graph.inputs)) if index not in taken]
        graph.inputs = [graph.inputs[index] for index in self._others]
        graph.inputs += [group.room for group in self._groups]
        self._formulas = [(group.room.shape, group.length) for group in self._groups]
        self._evaluator = Evaluator(graph.sizes, self._formulas)

    def step(
        self,
        rewritten: Callable[[Sequence[Tensor]], Stepped],
        inputs: Sequence[Tensor],
        sizes: tuple[int, ...],
    ) -> Stepped:
        """What the graph gave for these inputs before it was rewritten."""
        self._evaluator.bind(sizes)
        bound = self._evaluator(self._formulas)
        rooms = [
            _room_for([inputs[index] for index in group.inputs], shape, group.axis)
            for group, (shape, _) in zip(self._groups, bound, strict=True)
        ]
        stepped = rewritten([inputs[index] for index in self._others] + rooms)
        for group, room, (_, length) in zip(self._groups, rooms, bound, strict=True):
            presents = room.narrow(group.axis + 1, 0, length).unbind()
            _rooms[presents[0]] = room, _layout(presents)
            stepped.stored.update(zip(group.results, presents, strict=True))
        return stepped


def _extensions(graph: Graph) -> dict[int, Call]:
    """The calls that join an input and something new, by the place where their result is stored."""
    producers, readers = graph.producers(), graph.readers()
    inputs, found = set(graph.inputs), {}
    for place, present in graph.result.stored.items():
        call = producers.get(present)
        if call is None or call.name != "cat" or call.is_guessed or len(call.inputs) != 2:
            continue
        past, new = call.inputs
        is_private = past in inputs and readers[past] == [call] and past is not new
        is_plain = past.dtype == new.dtype and len(past.shape) == len(new.shape)
        if is_private and is_plain and readers[present].count(None) == 1:
            found[place] = call
    return found


def _alike(extensions: dict[int, Call]) -> list[dict[int, Call]]:
    """Those that may share a room, since their pasts and their results have one type and shape."""
    groups = defaultdict[str, dict[int, Call]](dict)
    for place, call in extensions.items():
        past, present = call.inputs[0], call.outputs[0]
        groups[repr([past, present, _axis(call), present.device])][place] = call
    return list(groups.values())


def _axis(extension: Call) -> int:
    return extension["dim"] % len(extension.outputs[0].shape)


def _append_in_place(graph: Graph, extensions: dict[int, Call]) -> _Group:
    """Let each write to its entry of one room. The graph then no longer returns their results."""
    first = next(iter(extensions.values()))
    (present,), axis = first.outputs, _axis(first)
    sizes = [*present.shape]
    sizes[axis] = _capacity(graph.sizes, present.shape[axis])
    room = Slot((len(extensions), *sizes), present.dtype, present.device)
    pasts = []
    for index, (place, call) in enumerate(extensions.items()):
        past, new = call.inputs
        pasts.append(graph.inputs.index(past))
        where = {"room": room, "index": index, "dim": axis, "start": past.shape[axis]}
        call.name, call.function, call.is_kept = "append", appended, True
        call.arguments = where | {"new": new}
        del graph.result.stored[place]
    return _Group(room, axis, present.shape[axis], pasts, list(extensions))


def _capacity(sizes: Sizes, length: Dim) -> Dim:
    """A power of two, so that all moves together copy less than the cache holds."""
    capacity = max(MIN_CAPACITY, 1 << (hint(length) - 1).bit_length())
    if not isinstance(length, Size):
        return capacity
    formula = f"max({MIN_CAPACITY}, 1 << ({length} - 1).bit_length())"
    return sizes.named(formula, capacity, minimum=MIN_CAPACITY)


def _room_for(pasts: list[Tensor], shape: tuple[int, ...], axis: int) -> Tensor:
    """Their own, if they are the latest result in it and it has this shape. Or else a new one."""
    room, layout = _rooms.pop(pasts[0], (None, None))
    if room is not None and room.shape == shape and layout == _layout(pasts):
        return room
    with torch.inference_mode(False), torch.no_grad():
        room = torch.empty(shape, dtype=pasts[0].dtype, device=pasts[0].device)
        for entry, past in zip(room.narrow(axis + 1, 0, pasts[0].shape[axis]), pasts, strict=True):
            entry.copy_(past)
    return room


def _layout(tensors: Sequence[Tensor]) -> list[object]:
    """All have one shape, which the plan's guards have checked."""
    return [tensors[0].shape, *map(Tensor.data_ptr, tensors), *map(Tensor.stride, tensors)]
