"""Keras, whose models are flat, but whose layers have names such as `block2a_expand_conv`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from onnxforge.core.tensor_name import Path, identifier

_LEAST_LAYERS = 3
_LEAST_BLOCKS = 3


def blocks_among(layers: Iterable[str]) -> list[str]:
    """The beginnings that several names share, each with a number. `layers` run in this order."""
    names = list(dict.fromkeys(layers))
    counts = Counter(start for name in names for start in _numbered_starts(name))
    shared = {start for start, count in counts.items() if count >= _LEAST_LAYERS}
    blocks = list(dict.fromkeys(filter(None, (_block_of(name, shared) for name in names))))
    # The first block may lack its number, as in `expanded_conv_project`.
    stem = re.sub(r"_\d+\Z", "", blocks[0]) if blocks else ""
    unnumbered = [n for n in names if n.startswith(f"{stem}_") and not _block_of(n, shared)]
    if len(unnumbered) >= _LEAST_LAYERS:
        blocks.insert(0, stem)
    return blocks if len(blocks) >= _LEAST_BLOCKS else []


def path_in_blocks(name: str, blocks: list[str]) -> Path | None:
    """None for a layer of no block."""
    if block := _block_of(name, blocks):
        return "blocks", str(blocks.index(block)), identifier(name[len(block) :], "layer")
    return None


def _numbered_starts(name: str) -> Iterator[str]:
    return (name[: match.end()] for match in re.finditer(r"\d[a-z]?(?=_.)", name))


def _block_of(name: str, blocks: Collection[str]) -> str:
    return max((block for block in blocks if name.startswith(f"{block}_")), key=len, default="")
