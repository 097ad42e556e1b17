"""Noticing, in microseconds, that a module has changed since its plans were made."""

import ctypes
import operator
from collections.abc import Iterable, Iterator
from typing import Any

import torch
from torch import Tensor, nn

from .. import internals
from ..graph.calls import Obstacle, leaves
from .purity import own_attributes, own_classes, own_members

PROBED_BYTES = 32
_shape_and_type = operator.attrgetter("shape", "dtype")
_requires_grad = operator.attrgetter("requires_grad")


class Watch:
    def __init__(self, module: nn.Module, namespaces: Iterable[dict[str, Any]]) -> None:
        parts = list(module.modules())
        kinds = {type(part) for part in parts}
        attributes = [item for part in parts for item in own_attributes(part)]
        attributes += [item for kind in kinds for item in own_members(kind)]
        self._live: list[Any] = list(namespaces)
        self._live += [vars(cls) for kind in kinds for cls in own_classes(kind)]
        self._live += internals.global_hooks()
        self._live += [hooks for part in parts[1:] for hooks in internals.hooks_of(part)]
        for part in parts:
            self._live += vars(part), *internals.registries_of(part)
        self._containers = list(_containers(attributes))
        self._copies = [dict(x) for x in self._live]
        self._contents = [list(x) if isinstance(x, list) else dict(x) for x in self._containers]
        self._note_lookalikes(parts)
        self._weights: dict[int, Tensor] = {}
        # Python may read the size of a tensor that no torch call takes.
        held = *module.parameters(), *module.buffers(), *leaves(attributes)
        self._held = {id(x): x for x in held if isinstance(x, Tensor) and not x.is_nested}
        if any(x.is_inference() for x in self._held.values()):
            raise Obstacle("it holds a tensor made in inference mode, whose changes leave no trace")
        self._parameters = list(module.parameters())
        self.add([])

    def _note_lookalikes(self, parts: list[nn.Module]) -> None:
        """`==` takes 2 for 2.0, and a tensor of one element for its number. So these must stay."""
        of_torch = {id(vars(part)) for part in parts if not own_classes(type(part))}
        places: list[Any] = [
            (home, key, item)
            for home in (*self._live, *self._containers)
            if id(home) not in of_torch
            for key, item in (enumerate(home) if isinstance(home, list) else home.items())
            if isinstance(item, int | float | tuple)
            or (isinstance(item, Tensor) and item.numel() == 1)
        ]
        self._homes, self._keys, self._lookalikes = ([x[i] for x in places] for i in range(3))

    def add(self, weights: list[Tensor]) -> None:
        self._weights.update({id(weight): weight for weight in weights})
        self._held.update(self._weights)
        self._state = self._weight_state()
        # While a storage is held, no other can take its address.
        self._storages = [x.untyped_storage() for x in self._weights.values()]
        readable = [x for x in self._weights.values() if x.is_cpu and x.numel()]
        self._probes = [probe for x in readable for probe in _ends_of(x)]
        self._samples = b"".join(self._probes)

    def has_changed(self) -> bool:
        return (
            _differ(self._live, self._copies)
            or self.has_changed_containers()
            or self._has_other_lookalikes()
            or self._state != self._weight_state()
            or self._samples != b"".join(self._probes)
        )

    def needs_gradients(self) -> bool:
        return torch.is_grad_enabled() and any(map(_requires_grad, self._parameters))

    def has_changed_containers(self) -> bool:
        """Those of the lists and dicts that are attributes, which `forward` itself may change."""
        return _differ(self._containers, self._contents)

    def _has_other_lookalikes(self) -> bool:
        found: Iterator[Any] = map(operator.getitem, self._homes, self._keys)
        return any(map(operator.is_not, self._lookalikes, found))

    def _weight_state(self) -> list[Any]:
        weights = self._weights.values()
        return [
            *map(internals.version_of, weights),
            *map(Tensor.data_ptr, weights),
            *map(Tensor.stride, weights),
            *map(_shape_and_type, self._held.values()),
        ]


def _differ(live: list[Any], copies: list[Any]) -> bool:
    try:
        # Equal objects are found by identity. Only a replaced tensor is asked, and may raise.
        return live != copies
    except (RuntimeError, ValueError):
        return True


def _containers(items: Iterable[Any]) -> Iterator[Any]:
    """The lists and dicts among the items, at any depth."""
    for item in items:
        if isinstance(item, list | dict):
            yield item
        if isinstance(item, list | dict | tuple):
            yield from _containers(item.values() if isinstance(item, dict) else item)


def _ends_of(x: Tensor) -> list[Any]:
    """Torch does not count a change through `.data`. One of a whole tensor shows at its ends."""
    last = sum((size - 1) * step for size, step in zip(x.shape, x.stride(), strict=True))
    span = (last + 1) * x.itemsize
    size = min(PROBED_BYTES, span)
    return [(ctypes.c_char * size).from_address(x.data_ptr() + start) for start in {0, span - size}]
