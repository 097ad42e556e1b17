"""Carrying tensors from one step to the next, for a decoder whose layers keep different ones."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor


@dataclass
class Carried:
    """By the names of the file's inputs."""

    tensors: dict[str, Tensor]

    def select(self, rows: Tensor) -> None:
        self.tensors = {name: x[rows.to(x.device)] for name, x in self.tensors.items()}


@dataclass
class Carrying:
    """`new_cache` and `decode`, around the `forward` of the file."""

    model: Any
    slots: Mapping[str, Mapping[str, Any]]
    """For each carried input, its type, its shape after the batch, and the output that follows."""

    def new_cache(self, batch: int) -> Carried:
        weights = list(self.model.parameters())
        tensors = {}
        for name, slot in self.slots.items():
            dtype = getattr(torch, slot["dtype"])
            like = next((x for x in weights if x.dtype == dtype), weights[0])  # It may be cast.
            tensors[name] = torch.zeros(batch, *slot["shape"], dtype=like.dtype, device=like.device)
        return Carried(tensors)

    def decode(self, *arguments: Any) -> tuple[Tensor, ...]:
        """It takes the other inputs and then the cache, and gives the other outputs."""
        *others, cache = arguments
        names = [name for name in self.model.input_names if name not in self.slots]
        inputs = dict(zip(names, others, strict=True)) | cache.tensors
        results = dict(enumerate(self.model(*(inputs[name] for name in self.model.input_names))))
        cache.tensors = {name: results.pop(slot["output"]) for name, slot in self.slots.items()}
        return tuple(results.values())
