"""A plan that makes torch calls: for CUDA, and for a CPU without a C++ compiler."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

import torch
from torch import Tensor

from .graph.calls import Constants, Evaluator, Graph, Miss, WrongGuess, leaves, with_slots


class Replay:
    backend = "torch calls"

    def __init__(self, graph: Graph, constants: Constants, native: Collection[str] = ()) -> None:
        names = [call.name for call in graph.calls]
        self.native = Counter(name for name in names if name in native)
        self.by_torch = Counter(name for name in names if name not in native)
        self._inputs, self._outputs = graph.inputs, graph.outputs
        readers = graph.readers()
        self._constants = {slot: constants[slot] for slot in readers if slot.constant}
        held = [x for x in self._constants.values() if not x.is_mkldnn]
        self._shared = {x.untyped_storage().data_ptr() for x in held}
        self._formulas = [(call.arguments, [x.shape for x in call.outputs]) for call in graph.calls]
        self._evaluator = Evaluator(graph.sizes, [self._formulas, [x.shape for x in graph.inputs]])
        self._bound: Any = None
        self._bound_for: tuple[Any, ...] | None = None
        self._steps = [
            (call, [x for x in dict.fromkeys(call.inputs) if readers[x][-1] is call])
            for call in graph.calls
        ]

    def bind(self, sizes: tuple[int, ...]) -> bool:
        return self._evaluator.bind(sizes)

    @property
    def values(self) -> tuple[Any, ...]:
        """Those of its formulas. Where they are equal, it makes the same calls."""
        return self._evaluator.values

    def run(self, inputs: Sequence[Tensor]) -> list[Tensor]:
        """Copies were left out of the graph, so a result may be a view of anything."""
        if self._bound_for != self.values:
            self._bound, self._bound_for = self._evaluator(self._formulas), self.values
        tensors = self._constants | dict(zip(self._inputs, inputs, strict=True))
        for (call, spent), (arguments, shapes) in zip(self._steps, self._bound, strict=True):
            results = list(leaves(call.function(**with_slots(tensors.__getitem__, arguments))))
            if [x.shape for x in results] != shapes:
                raise WrongGuess(call.name) if call.is_guessed else Miss
            tensors.update(zip(call.outputs, results, strict=True))
            for slot in spent:
                del tensors[slot]
        return [tensors[slot] for slot in self._outputs]

    def __call__(self, inputs: Sequence[Tensor]) -> list[Tensor]:
        results = self.run(inputs)
        taken = {x.untyped_storage().data_ptr() for x in inputs} | self._shared
        for index, x in enumerate(results):
            if (memory := x.untyped_storage().data_ptr()) in taken or not x.is_contiguous():
                results[index] = x.clone(memory_format=torch.contiguous_format)
            taken.add(memory)
        return results
