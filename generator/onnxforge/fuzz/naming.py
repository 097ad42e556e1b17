"""Names for random graphs, in the styles of exporters and in styles meant to cause trouble."""

from __future__ import annotations

import itertools
import random

_AWKWARD = (
    "x", "y", "x2", "self", "torch", "F", "nn", "ops", "math", "device", "size", "trip", "items",
    "class", "None", "len", "range", "forward", "training", "Output", "_", "__init__", "0", "a.b",
    "a_b", "a/b", "a b", "weight", "a.weight", "a.bias", "count", "naïve", "名前",
    'say "hi"\n', "'''", "\\", "{x}", "[red]", "#", "input", "going", "_0", "x" * 300,
)  # fmt: skip


class Namer:
    def __init__(self, chooser: random.Random) -> None:
        self.random = chooser
        self.style = chooser.choice(["plain", "plain", "scoped", "awkward"])
        self.taken: set[str] = set()
        self.numbers = itertools.count()

    def fresh(self, stem: str) -> str:
        number = next(self.numbers)
        name = self.random.choice([f"{stem}_{number}", f"val_{number}"])
        if self.style == "scoped":
            ending = self.random.choice(["weight", "bias", "table"]) if stem == "stored" else stem
            name = f"block.{number}.{self.random.choice(['query', 'conv', 'norm'])}.{ending}"
        elif self.style == "awkward":
            name = self.random.choice(_AWKWARD)
        while name in self.taken:
            name += self.random.choice("._-0")
        self.taken.add(name)
        return name

    def node(self, op_type: str) -> str | None:
        return None if self.style == "plain" else self.fresh(op_type)
