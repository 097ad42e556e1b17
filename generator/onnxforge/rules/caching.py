"""The key-value cache of a decoder. A converted folder copies the parts that it needs."""

import functools
import inspect
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.utils.weak import WeakIdKeyDictionary

from onnxforge.rules.runtime import check_shape

# For the latest result of `extended`, the larger tensor whose first part it is.
ROOM = WeakIdKeyDictionary()


def extended(past: Tensor, new: Tensor, dim: int = 2) -> Tensor:
    """`torch.cat([past, new], dim)`, which does not copy a `past` that it made itself.

    It writes only behind `past`, and only the first time, so every earlier result stays valid.
    """
    if not may_write_in_place(past, new):
        return torch.cat([past, new], dim)
    length, added = past.shape[dim], new.shape[dim]
    shape = [*past.shape]
    shape[dim] = added
    if new.shape != torch.Size(shape) or new.dtype != past.dtype or new.device != past.device:
        return torch.cat([past, new], dim)  # It promotes the type, or says what is wrong.
    room = ROOM.pop(past, None)
    if room is None or room.shape[dim] < length + added or not is_start_of(past, room):
        shape[dim] = (length + added) * 5 // 4 + 64
        room = past.new_empty(shape)
        room.narrow(dim, 0, length).copy_(past)
    room.narrow(dim, length, added).copy_(new)
    ROOM[result := room.narrow(dim, 0, length + added)] = room
    return result


def may_write_in_place(past: Tensor, new: Tensor) -> bool:
    """Autograd keeps what it has seen, and no trace or transform follows a hidden tensor."""
    if torch.compiler.is_compiling() or torch.jit.is_tracing() or torch.is_grad_enabled():
        return False
    is_watched = torch.overrides.has_torch_function((past, new))
    return not (is_watched or torch._C._are_functorch_transforms_active())


def is_start_of(past: Tensor, room: Tensor) -> bool:
    is_writable = torch.is_inference_mode_enabled() or not room.is_inference()
    return is_writable and past.data_ptr() == room.data_ptr() and past.stride() == room.stride()


class LayerCache:
    """What one layer keeps between steps, each tensor as an attribute."""

    key: Tensor
    value: Tensor

    def __init__(self, **tensors: Tensor) -> None:
        self.store(**tensors)

    def store(self, **tensors: Tensor) -> None:
        vars(self).update(tensors)

    def append(self, key: Tensor, value: Tensor, dim: int = 2) -> tuple[Tensor, Tensor]:
        """Gives all keys and values so far."""
        self.key, self.value = extended(self.key, key, dim), extended(self.value, value, dim)
        return self.key, self.value

    def append_to(self, name: str, new: Tensor, dim: int = 2) -> Tensor:
        setattr(self, name, extended(getattr(self, name), new, dim))
        return getattr(self, name)


class Cache:
    """A `LayerCache` for each layer. `Model.new_cache` makes one, and `Model.decode` fills it."""

    def __init__(
        self, layers: Sequence[LayerCache], axis: int = 2, has_windows: bool = False
    ) -> None:
        self.layers = list(layers)
        self.axis = axis
        self.has_windows = has_windows

    def __iter__(self) -> Iterator[LayerCache]:
        return iter(self.layers)

    def __getitem__(self, index: int) -> LayerCache:
        return self.layers[index]

    @property
    def length(self) -> int:
        """The number of tokens so far."""
        if self.has_windows:
            raise ValueError("a cache whose layers keep a window does not count its tokens")
        return next(iter(vars(self.layers[0]).values())).shape[self.axis]

    def select(self, rows: Tensor) -> None:
        """Keep these rows of the batch, in this order, as a beam search does."""
        for layer in self.layers:
            layer.store(**{name: x[rows.to(x.device)] for name, x in vars(layer).items()})


class Slot(NamedTuple):
    """One tensor of each layer, as the ONNX file has it. `{}` is the layer's number."""

    input: str
    output: str | None
    shape: tuple[int | None, ...]
    unchanged: tuple[int, ...] | None = None
    """The shape of the empty tensor that the file gives where a step leaves this one as it is."""


class CacheLayout:
    """Between a `Cache` and the file's own inputs and outputs."""

    def __init__(self, layers: int, has_windows: bool = False, **slots: Slot) -> None:
        """With `has_windows`, some layers keep a fixed number of the latest tokens."""
        self.layers = layers
        self.has_windows = has_windows
        self.slots = slots
        self.axis = next(iter(slots.values())).shape.index(None, 1)

    def empty(self, batch: int, dtype: torch.dtype, device: torch.device) -> Cache:
        def tensor(slot: Slot) -> Tensor:
            shape = (batch, *(size or 0 for size in slot.shape[1:]))
            return torch.zeros(shape, dtype=dtype, device=device)

        tensors = {name: tensor(slot) for name, slot in self.slots.items()}
        layers = [LayerCache(**tensors) for _ in range(self.layers)]
        return Cache(layers, self.axis, self.has_windows)

    def take(self, inputs: dict[str, Any]) -> Cache:
        """Remove the cache's tensors from the inputs."""
        layers = [LayerCache() for _ in range(self.layers)]
        for name, slot in self.slots.items():
            expected: Sequence[int | None] = slot.shape
            for number, layer in enumerate(layers):
                tensor = inputs.pop(own := slot.input.format(number))
                check_shape(own, tensor, expected)
                if not self.has_windows:  # All layers have seen the same tokens.
                    expected = tensor.shape
                setattr(layer, name, tensor)
        return Cache(layers, self.axis, self.has_windows)

    def outputs(self, cache: Cache, inputs: dict[str, Any]) -> dict[str, Tensor]:
        outputs = {}
        for name, slot in self.slots.items():
            for number, layer in enumerate(cache) if slot.output else ():
                tensor = getattr(layer, name)
                if slot.unchanged and tensor is inputs[slot.input.format(number)]:
                    tensor = tensor.new_zeros(slot.unchanged)
                outputs[(slot.output or "").format(number)] = tensor
        return outputs

    def run_flat(self, model: Any, inputs: Sequence[Any]) -> list[Any]:
        """`model.decode`, from the file's inputs to the file's outputs."""
        named = dict(zip(model.input_names, inputs, strict=True))
        cache = self.take(others := dict(named))
        results = model.decode(*others.values(), cache)
        remaining = iter(results if isinstance(results, tuple) else (results,))
        kept = self.outputs(cache, named)
        return [kept[name] if name in kept else next(remaining) for name in model.output_names]


def numbered(count: int, *patterns: str) -> list[str]:
    return [pattern.format(number) for number in range(count) for pattern in patterns]


def flat_signature(names: Sequence[str]) -> Callable[[Any], Any]:
    """Give `forward(self, *inputs)` a parameter for each name. A dot may be written as `_`."""
    parameters = [name.replace(".", "_") for name in names]
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    signature = inspect.Signature([inspect.Parameter(name, kind) for name in ("self", *parameters)])

    def decorate(forward: Any) -> Any:
        @functools.wraps(forward)
        def binding(self: Any, /, *inputs: Any, **keywords: Any) -> Any:
            given = {name.replace(".", "_"): value for name, value in keywords.items()}
            wanted = parameters[len(inputs) :]
            if len(inputs) > len(names) or len(given) < len(keywords) or set(given) != set(wanted):
                signature.bind(self, *inputs, **given)  # It says what is wrong, if it can.
                raise TypeError("an input is given under both its names")
            return forward(self, *inputs, *[given[name] for name in wanted])

        setattr(binding, "__signature__", signature)  # noqa: B010
        return binding

    return decorate
