"""Noticing, in microseconds, that a module has changed since its plans were made."""

import ctypes
import operator
from typing import Any

import torch
from torch import Tensor, nn

from onnxforge.tuning.purity import HOOKS, own_attributes, own_classes, own_methods

PROBED_BYTES = 32
_version = operator.attrgetter("_version")


class Watch:
    def __init__(self, module: nn.Module) -> None:
        parts = list(module.modules())
        kinds = {type(part) for part in parts}
        methods = [method for kind in kinds for method in own_methods(kind)]
        self._live: list[Any] = [*{id(m.__globals__): m.__globals__ for m in methods}.values()]
        self._live += [vars(cls) for kind in kinds for cls in own_classes(kind)]
        self._live += [getattr(torch.nn.modules.module, f"_global{hooks}") for hooks in HOOKS]
        self._live += [getattr(part, hooks) for part in parts[1:] for hooks in HOOKS]
        for part in parts:
            self._live += vars(part), part._modules, part._parameters, part._buffers
            self._live += [x for x in own_attributes(part) if isinstance(x, list | dict)]
        self._copies = [list(x) if isinstance(x, list) else dict(x) for x in self._live]
        self._weights: dict[int, Tensor] = {}
        self.add([])

    def add(self, weights: list[Tensor]) -> None:
        self._weights.update({id(weight): weight for weight in weights})
        self._state = self._weight_state()
        # Torch does not count a change through `.data`. One of a whole tensor shows at its ends.
        dense = [x for x in self._weights.values() if x.is_cpu and x.numel() and x.is_contiguous()]
        self._probes = [
            (ctypes.c_char * size).from_address(x.data_ptr() + offset)
            for x in dense
            for size in [min(PROBED_BYTES, x.nbytes)]
            for offset in {0, x.nbytes - size}
        ]
        self._storages = [x.untyped_storage() for x in dense]
        self._samples = list(map(bytes, self._probes))

    def has_changed(self) -> bool:
        try:
            # Equal objects are found by identity. Only a replaced tensor is asked, and may raise.
            if self._live != self._copies or self._state != self._weight_state():
                return True
        except (RuntimeError, ValueError):
            return True
        return self._samples != list(map(bytes, self._probes))

    def _weight_state(self) -> tuple[list[int], list[int]]:
        weights = self._weights.values()
        return list(map(_version, weights)), list(map(Tensor.data_ptr, weights))
