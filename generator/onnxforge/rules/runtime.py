"""Kernels that belong to no operator. A converted folder copies those that it needs."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor


def check_shape(name: str, tensor: Any, expected: Sequence[int | None]) -> None:
    """Reject an input that contradicts the sizes this source was written for. None is any size."""
    if len(tensor.shape) == len(expected):
        for size, wanted in zip(tensor.shape, expected, strict=True):
            if wanted is not None and size != wanted:
                break
        else:
            return
    pattern = ", ".join("any" if size is None else str(size) for size in expected)
    raise ValueError(f"{name} must have the shape [{pattern}], but has {list(tensor.shape)}")


def also_named(required: Sequence[str], *optional: str) -> Callable[[Any], Any]:
    """Let `forward` take its parameters by these names too, as in `model(**{"input.1": x})`."""
    names = (*required, *optional)

    def decorate(forward: Any) -> Any:
        parameters = forward.__code__.co_varnames[1 : 1 + len(names)]

        @functools.wraps(forward)
        def renaming(self: Any, /, *inputs: Any, **keywords: Any) -> Any:
            if any(name in names and name not in parameters for name in keywords):
                own = dict(zip(names, parameters, strict=False))
                renamed = {own.get(name, name): value for name, value in keywords.items()}
                if len(renamed) < len(keywords):
                    raise TypeError(f"an input is given under both its names: {list(keywords)}")
                keywords = renamed
            return forward(self, *inputs, **keywords)

        return renaming

    return decorate


def flip_top_bit(x: Tensor) -> Tensor:
    """Map uint64 onto int64 or back, keeping the order, since torch cannot compare uint64."""
    flipped = x.view(torch.int64) ^ torch.iinfo(torch.int64).min
    return flipped if x.dtype == torch.uint64 else flipped.view(torch.uint64)


def unpack(packed: Tensor, values: Sequence[float], shape: Sequence[int]) -> Tensor:
    """Widen elements narrower than a byte. `values` gives the meaning of each bit pattern."""
    bits = (len(values) - 1).bit_length()
    shifts = torch.arange(0, 8 // bits * bits, bits, dtype=torch.uint8, device=packed.device)
    codes = ((packed[:, None] >> shifts) & (len(values) - 1)).flatten()
    codes = codes[: torch.Size(shape).numel()].reshape(shape)
    if isinstance(values[1], float):
        return torch.tensor(values, dtype=torch.float32, device=packed.device)[codes.long()]
    return codes if values[-1] > 0 else (codes << (8 - bits)).to(torch.int8) >> (8 - bits)


def fail(reason: str) -> Any:
    """Stands for a node that is invalid, in a graph that valid inputs never run."""
    raise ValueError(reason)


def stack_trips(items: list[Tensor], dim: int, empty: Sequence[int], **options: Any) -> Tensor:
    """Stack what each trip of a loop gave. With no trips, the result has the shape `empty`."""
    return torch.stack(items, dim) if items else torch.zeros(empty, **options)


class StringTable:
    """Numbers the strings of an operation, so that torch can move and compare them."""

    def __init__(self) -> None:
        self.codes = {"": 0}

    def encode(self, strings: np.ndarray) -> Tensor:
        codes = [self.codes.setdefault(text, len(self.codes)) for text in strings.flat]
        return torch.tensor(codes, dtype=torch.int64).reshape(strings.shape)

    def decode(self, codes: Tensor) -> np.ndarray:
        table = np.array(list(self.codes), dtype=object)
        return table[codes.flatten().tolist()].reshape(tuple(codes.shape))


def device_of(module: torch.nn.Module) -> torch.device:
    tensors = [*module.parameters(), *module.buffers()]
    return tensors[0].device if tensors else torch.get_default_device()


def unbind_strings(strings: np.ndarray, axis: int) -> list[np.ndarray]:
    moved = np.moveaxis(strings, axis, 0)
    return [moved[index, ...] for index in range(len(moved))]


def stack_strings(items: list[np.ndarray], axis: int, empty: Sequence[int]) -> np.ndarray:
    return np.stack(items, axis) if items else np.empty(empty, dtype=object)


def read_fixed_data(model: torch.nn.Module) -> None:
    """Fill the buffers that `__init__` leaves at zero, such as anchors, from the weights file."""
    # At the top of `ops.py`, these would make `optimize` distrust every kernel there.
    import warnings
    from pathlib import Path

    from safetensors import safe_open

    blank = {
        key: tensor
        for key, tensor in model.state_dict(keep_vars=True).items()
        if not (tensor.requires_grad or tensor.is_meta or tensor.any())
        if not hasattr(model.get_submodule(key.rpartition(".")[0]), "num_batches_tracked")
    }
    file, missed = Path(__file__).with_name("weights.safetensors"), list(blank)
    if blank and file.exists():
        with torch.device("cpu"), safe_open(file, "pt", backend="pread") as stored:
            found = {key: stored.get_tensor(key) for key in blank.keys() & stored.keys()}
        for key, tensor in found.items():
            if tensor.shape == blank[key].shape:
                blank[key].copy_(tensor)
        missed = [key for key, x in found.items() if x.shape != blank[key].shape and x.any()]
    if missed:
        message = f"{', '.join(missed)} stay zero until you set them: {file} has none of that shape"
        warnings.warn(message, stacklevel=3)


class KeepsScales(torch.nn.Module):
    """A module whose quantization scales stay as precise as they are under `.half()`."""

    scale_names: tuple[str, ...] = ()

    def _apply(self, fn: Any, recurse: bool = True) -> Any:
        scales = {name: getattr(self, name) for name in self.scale_names}
        super()._apply(fn, recurse)
        for name, scale in scales.items():
            if scale is not None and (changed := getattr(self, name)).dtype != scale.dtype:
                setattr(self, name, scale.to(changed.device))
        return self
