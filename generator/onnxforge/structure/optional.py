"""Giving a block an `nn.Identity` where its sibling has one more module, such as a shortcut."""

from __future__ import annotations

import ast
from collections.abc import Hashable, Sequence
from dataclasses import replace

from onnxforge.lower.literals import parsed
from onnxforge.lower.program import Layer, Simple, Variable, reference, referent_of
from onnxforge.structure.blocks import Block
from onnxforge.structure.placement import Placement, is_index


def align_optional_layers(root: Block, placement: Placement) -> None:
    """Afterwards such blocks have the same `forward`, and so share a class."""
    lists: dict[tuple[str, ...], list[Block]] = {}
    for block in root.walk():
        if block.path and is_index(block.path[-1]):
            lists.setdefault(block.path[:-1], []).append(block)
    for siblings in lists.values():
        longest = max(siblings, key=lambda block: len(block.body))
        for block in siblings:
            if len(block.body) == len(longest.body) - 1:
                _align(block, longest, placement)


def _align(block: Block, model: Block, placement: Placement) -> None:
    ours, theirs = ([s for s in b.body if isinstance(s, Simple)] for b in (block, model))
    if len(ours) < len(block.body) or len(theirs) < len(model.body):
        return
    for index, extra in enumerate(theirs):
        layer = referent_of(getattr(extra.value, "func", extra.value))
        if layer not in model.children or len(extra.reads) != 1 or extra.unpack:
            continue
        rest = theirs[:index] + theirs[index + 1 :]
        (result,), (operand,) = extra.targets, extra.reads
        if _shape(model, rest, placement, {result: operand}) != _shape(block, ours, placement, {}):
            continue
        source = dict(zip(_variables(model, rest), _variables(block, ours), strict=True))[operand]
        assert isinstance(layer, Layer) and source is not None
        identity, copy = Layer(parsed("nn.Identity()"), {}), replace(source, hint="")
        placement.members[identity] = block.path + placement.members[layer][len(model.path) :]
        for mine, other in zip(ours, rest, strict=True):
            for name, twin in zip(mine.names, other.names, strict=True):
                if referent_of(twin) is result:
                    name.referent = copy  # type: ignore[attr-defined]
        call = ast.Call(reference(identity), [reference(source)], [])
        block.body.insert(index, Simple(call, [copy]))
        return


def _variables(block: Block, body: Sequence[Simple]) -> list[Variable | None]:
    return [*block.inputs, *(target for statement in body for target in statement.targets)]


def _shape(
    block: Block,
    body: Sequence[Simple],
    placement: Placement,
    aliases: dict[Variable | None, Variable],
) -> Hashable:
    numbers = {variable: index for index, variable in enumerate(_variables(block, body))}

    def meaning(name: ast.Name) -> Hashable:
        referent = referent_of(name)
        if isinstance(referent, Variable):
            return numbers[aliases.get(referent, referent)]
        return referent and placement.members[referent][len(block.path) :]

    steps = ((ast.unparse(s.value), len(s.targets), *map(meaning, s.names)) for s in body)
    return len(block.inputs), *steps
