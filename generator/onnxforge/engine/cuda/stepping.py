"""A decoding step as a prologue and a body, so that one CUDA graph serves every length.

The prologue is what sees the length: guards, masks, positions, and the note in device memory of
where the cache lies. It runs call by call. The body is the layers.
"""

import math
from collections.abc import Sequence

import torch
from torch import Tensor

from ..graph.calls import Call, Constants, Graph, Program, Slot, leaves
from ..replaying import Replay
from ..sizes import Size, Varying, hint
from .graphs import Captured, Graphs, can_capture
from .kernels import KERNEL_CALLS


class Stepping:
    def __init__(
        self, graph: Graph, constants: Constants, device: torch.device, shared: Graphs
    ) -> None:
        length = _Length(graph)
        prologue, body = _split(graph, length)
        self._locators = [call.function for call in graph.calls if call.name == "locate"]
        self._attentions = [x.function for x in graph.calls if x.name == "cached_attention"]
        self._prologue, self._body = (Replay(x, constants, KERNEL_CALLS) for x in (prologue, body))
        self.native = self._prologue.native + self._body.native
        self.by_torch = self._prologue.by_torch + self._body.by_torch
        has_layers = not self._prologue.native["cached_attention"]
        is_steady = not length.is_in([x.shape for x in body.inputs])
        self._captured: Program = self._body
        if has_layers and is_steady and can_capture(body, device):
            self._captured = Captured(self._body, device, shared)
        self.backend = self._body.backend

    def bind(self, sizes: tuple[int, ...]) -> bool:
        return self._prologue.bind(sizes) and self._body.bind(sizes)

    def __call__(self, inputs: Sequence[Tensor]) -> list[Tensor]:
        # Where torch has taken over from a kernel, its calls would hold one length.
        has_kernels = not any(attention.has_failed for attention in self._attentions)
        body = self._captured if has_kernels else self._body
        try:
            return body(self._prologue.run(inputs))
        finally:
            self.backend = body.backend
            for locator in self._locators:
                locator.release()


class _Length:
    """Which formulas change from step to step.

    A mistake only costs time, since a graph is replayed only while its formulas keep their values.
    """

    def __init__(self, graph: Graph) -> None:
        lengths = [call["x"].shape[3] for call in graph.calls if call.name == "locate"]
        queries = [call["query"].shape for call in graph.calls if call.name == "cached_attention"]
        growing, steady = _names(lengths), _names(queries)
        self._in_next_step: dict[str, int] = {}
        for size in graph.sizes.of_inputs:
            for name in _names(size):
                grows = name in growing or size.hint in map(hint, lengths)
                self._in_next_step[name] = size.hint + (grows and name not in steady)

    def is_in(self, tree: object) -> bool:
        return any(isinstance(x, Varying) and self._changes(x) for x in leaves(tree))

    def _changes(self, size: Varying) -> bool:
        if not (isinstance(size, Size) and _names(size) <= self._in_next_step.keys()):
            return True
        return size.hint != sum(
            factor * math.prod(self._in_next_step[name] for name in names)
            for names, factor in size.terms.items()
        )


def _names(tree: object) -> set[str]:
    sizes = [x for x in leaves(tree) if isinstance(x, Size)]
    return {name for size in sizes for product in size.terms for name in product}


def _split(graph: Graph, length: _Length) -> tuple[Graph, Graph]:
    early, needed = set[Call](), set[Slot]()
    for call in reversed(graph.calls):
        shapes = [x.shape for x in (*call.inputs, *call.outputs)]
        sees_length = call.name in ("append", "locate") or length.is_in([call.arguments, shapes])
        if sees_length or call.name == "guard" or needed.intersection(call.outputs):
            early.add(call)
            needed.update(call.inputs)
    late = [call for call in graph.calls if call not in early]
    own = {x for call in late for x in call.outputs}
    read = dict.fromkeys([*(x for call in late for x in call.inputs), *graph.outputs])
    passed = [x for x in read if x not in own and not x.constant]
    prologue = Graph(
        graph.inputs, [x for x in graph.calls if x in early], passed, sizes=graph.sizes
    )
    return prologue, Graph(passed, late, graph.result, sizes=graph.sizes)
