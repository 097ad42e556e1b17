"""The torch calls that one run of a model made, with the sizes that they had."""

import hashlib
import math
import weakref
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

import torch
from torch import Tensor

from ..internals import defaults_of
from ..sizes import Dim, Sizes, Varying, pinned


class Miss(Exception):
    """The inputs take another path through the model than the one that was recorded."""


class WrongGuess(Miss):
    """A torch call gave a result of other sizes than the plan has room for."""


class Obstacle(Exception):
    """Why no recording can stand for a module's `forward`."""


@dataclass(frozen=True)
class Constant:
    """A tensor that depends only on weights and sizes. Equal keys mean equal tensors."""

    key: str
    make: Callable[[], Tensor]


@dataclass(eq=False, repr=False)
class Slot:
    """A tensor that a call gives or takes."""

    shape: tuple[Dim, ...]
    dtype: torch.dtype
    device: torch.device
    constant: Constant | None = None

    @property
    def numel(self) -> Dim:
        return math.prod(self.shape)

    def __repr__(self) -> str:
        return self.constant.key if self.constant else f"<{self.dtype} {self.shape}>"


@dataclass(eq=False)
class Call:
    name: str
    function: Any
    arguments: dict[str, Any]
    outputs: list[Slot]
    is_random: bool = False
    is_kept: bool = False
    """It runs even if nothing reads its results, since Python may have read their sizes."""
    is_guessed: bool = False
    """No rule gave the sizes of its results. Only torch may run it, and they must be checked."""

    def __getitem__(self, name: str) -> Any:
        """An argument, or its default."""
        return self.arguments[name] if name in self.arguments else defaults_of(self.function)[name]

    @property
    def inputs(self) -> list[Slot]:
        return [leaf for leaf in leaves(self.arguments) if isinstance(leaf, Slot)]


@dataclass
class Graph:
    inputs: list[Slot] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    result: Any = None
    """What `forward` returned, with slots in place of tensors."""
    folded: list[Call] = field(default_factory=list)
    """The calls that made constants."""
    sizes: Sizes = field(default_factory=Sizes)

    @property
    def outputs(self) -> list[Slot]:
        return [leaf for leaf in leaves(self.result) if isinstance(leaf, Slot)]

    def producers(self) -> dict[Slot, Call]:
        return {slot: call for call in (*self.folded, *self.calls) for slot in call.outputs}

    def readers(self) -> defaultdict[Slot, list[Call | None]]:
        """The calls that read each slot. None stands for the caller."""
        found = defaultdict[Slot, list[Call | None]](list)
        for call in self.calls:
            for slot in dict.fromkeys(call.inputs):
                found[slot].append(call)
        for slot in self.outputs:
            found[slot].append(None)
        return found

    def prune(self) -> None:
        needed, kept = set(self.outputs), []
        for call in reversed(self.calls):
            if call.is_kept or call.is_random or needed.intersection(call.outputs):
                needed.update(call.inputs)
                kept.append(call)
        self.calls = kept[::-1]


class Program(Protocol):
    """What a back end makes of a graph."""

    backend: str
    native: Counter[str]
    """How many steps of each kind run in the engine's own code."""
    by_torch: Counter[str]

    def bind(self, sizes: tuple[int, ...]) -> bool:
        """Prepare for inputs of these sizes, all in a row. False if it does not hold for them."""

    def __call__(self, inputs: Sequence[Tensor]) -> list[Tensor]:
        """The graph's outputs, which share no memory. It raises `Miss` if the data says so."""


class Evaluator:
    """The values that the formulas in a tree have at the sizes of a call.

    It knows the guards that were left before it was made.
    """

    def __init__(self, sizes: Sizes, tree: Any) -> None:
        texts = dict.fromkeys(x.text for x in leaves(tree) if isinstance(x, Varying))
        self.numbers = {text: number for number, text in enumerate(texts)}
        self.values: tuple[Any, ...] = ()
        self._function = sizes.function(texts)
        self._sizes: tuple[int, ...] | None = None

    def bind(self, sizes: tuple[int, ...]) -> bool:
        if sizes != self._sizes:
            try:
                values = self._function(sizes)
            except (ArithmeticError, ValueError):  # Eager mode will say where.
                return False
            if values is None:
                return False
            self._sizes, self.values = sizes, values
        return True

    def __call__(self, tree: Any) -> Any:
        return mapped(Varying, lambda x: self.values[self.numbers[x.text]], tree)


class Constants:
    """Makes constants on demand, and shares them among the plans that hold them."""

    def __init__(self) -> None:
        self._made = weakref.WeakValueDictionary[str, Tensor]()

    def __getitem__(self, slot: Slot) -> Tensor:
        assert slot.constant is not None
        return self.get(slot.constant)

    def get(self, constant: Constant) -> Tensor:
        if (tensor := self._made.get(constant.key)) is None:
            tensor = self._made[constant.key] = constant.make()
        return tensor

    @property
    def nbytes(self) -> int:
        return sum(x.nbytes for x in self._made.values() if not x.is_mkldnn)

    def derived(self, function: Callable[..., Tensor], *arguments: Any) -> Constant:
        """A named function of constant slots and plain values."""
        arguments = mapped(Varying, pinned, arguments)
        return Constant(
            digest(function.__name__, arguments),
            lambda: function(*with_slots(self.__getitem__, arguments)),
        )


def digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=16).hexdigest()


def leaves(tree: Any) -> Iterator[Any]:
    if isinstance(tree, dict | list | tuple):
        for item in tree.values() if isinstance(tree, dict) else tree:
            yield from leaves(item)
    else:
        yield tree


def mapped(kind: Any, function: Callable[[Any], Any], tree: Any) -> Any:
    """The tree with `function` applied to its leaves of one kind."""
    if isinstance(tree, kind):
        return function(tree)
    if isinstance(tree, dict):
        return type(tree)({key: mapped(kind, function, item) for key, item in tree.items()})
    if isinstance(tree, list | tuple):
        items = [mapped(kind, function, item) for item in tree]
        if type(tree) is torch.Size:  # It would ask each formula for its value.
            return tuple(items) if any(isinstance(x, Varying) for x in items) else torch.Size(items)
        return getattr(tree, "_make", type(tree))(items)
    return tree


def with_slots(function: Callable[[Slot], Any], tree: Any) -> Any:
    return mapped(Slot, function, tree)


def reshaped(self: Tensor, shape: tuple[int, ...]) -> Tensor:
    return self.reshape(shape)


def appended(room: Tensor, index: int, dim: int, start: int, new: Tensor) -> Tensor:
    """The only call that writes: behind the first `start` places of one entry of an input."""
    entry = room[index]
    entry.narrow(dim, start, new.shape[dim]).copy_(new)
    return entry.narrow(dim, 0, start + new.shape[dim])


def guard(self: Tensor, expected: bool) -> tuple[()]:
    if bool(self) is not expected:
        raise Miss
    return ()
