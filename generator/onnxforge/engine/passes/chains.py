"""Fusing runs of elementwise formulas, so that each runs as one loop or one CUDA kernel."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from ..graph.calls import Call, Graph, Slot
from ..sizes import equal
from .matching import C_TYPES, MAX_OPERANDS

MAX_FORMULAS = 64


@dataclass(frozen=True)
class Chain:
    body: str
    """C++ statements that return one element of the result, from the operands `x1`, `x2`, ..."""
    types: tuple[torch.dtype, ...]
    """Of the result and the operands."""
    formulas: tuple[Call, ...] = ()
    """Without any, it copies its operand."""

    @property
    def calls(self) -> list[Call]:
        """The torch calls that it replaces."""
        return list(dict.fromkeys(call for each in self.formulas for call in each.function.calls))

    def by_torch(self, operands: Sequence[Tensor]) -> Tensor:
        result = operands[0]
        tensors = dict(zip(operands_of(self.formulas), operands, strict=bool(self.formulas)))
        for call in self.formulas:
            result = call.function.by_torch(*(tensors[x] for x in call.inputs))
            tensors[call.outputs[0]] = result
        return result

    def element_function(self, name: str) -> str:
        result, *operands = (C_TYPES[dtype] for dtype in self.types)
        parameters = ", ".join(f"{kind} x{i}" for i, kind in enumerate(operands, 1))
        return f"__device__ {result} {name}({parameters}) {{\n{self.body}\n}}\n"


def fuse_chains(graph: Graph) -> None:
    """Replace the formulas by calls named `chain`."""
    members = chain_members(graph)
    graph.calls = [
        _chain_call(members[call]) if call in members else call
        for call in graph.calls
        if call in members or call.name != "formula"
    ]


def chain_members(graph: Graph) -> dict[Call, list[Call]]:
    """The formulas of each chain, by its last. No element is ever computed twice."""
    readers = graph.readers()
    members: dict[Call, list[Call]] = {}
    ends: dict[Call | None, Call] = {}
    for call in reversed(graph.calls):
        if call.name != "formula":
            continue
        end, *others = {ends.get(reader) for reader in readers[call.outputs[0]] or [None]}
        if end is None or others or not _has_room(members[end], call):
            end = call
        ends[call] = end
        members.setdefault(end, []).insert(0, call)
    return members


def operands_of(formulas: Sequence[Call]) -> list[Slot]:
    inner = {call.outputs[0] for call in formulas}
    return list(dict.fromkeys(x for call in formulas for x in call.inputs if x not in inner))


def _has_room(formulas: list[Call], call: Call) -> bool:
    return (
        equal(call.outputs[0].numel, formulas[-1].outputs[0].numel)
        and len(formulas) < MAX_FORMULAS
        and len(operands_of([call, *formulas])) < MAX_OPERANDS
    )


def _chain_call(formulas: list[Call]) -> Call:
    operands = operands_of(formulas)
    names = {slot: f"load(x{index})" for index, slot in enumerate(operands, 1)}
    lines = []
    for index, call in enumerate(formulas):
        (result,) = call.outputs
        expression = call.function.text.format(*(names[x] for x in call.inputs))
        lines.append(f"  const auto y{index} = store<{C_TYPES[result.dtype]}>({expression});")
        names[result] = f"load(y{index})"
    body = "\n".join([*lines, f"  return y{index};"])
    chain = Chain(body, tuple(x.dtype for x in (result, *operands)), tuple(formulas))
    return Call("chain", chain, {"operands": operands}, [result])
