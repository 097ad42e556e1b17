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


_SCOPES = ("encoder", "layer.0", "layer.1", "layer.3", "attn", "self", "keys", "training", "7")


class Namer:
    def __init__(self, chooser: random.Random) -> None:
        self.random = chooser
        self.style = chooser.choice(["plain", "plain", "scoped", "scoped", "awkward"])
        self.scope: list[str] = []
        """The module that the next nodes belong to, in the scoped style."""
        self.wanders = True
        self.taken: set[str] = set()
        self.numbers = itertools.count()

    def fresh(self, stem: str) -> str:
        number = next(self.numbers)
        name = self.random.choice([f"{stem}_{number}", f"val_{number}"])
        if self.style == "scoped" and stem == "stored":
            layer = [self.random.choice(["query", "norm", "0"])] * self.random.randint(0, 1)
            ending = self.random.choice(["weight", "bias", "table"])
            name = ".".join([*self.scope, *layer, ending]) if self.wanders else name
        elif self.style == "awkward":
            name = self.random.choice(_AWKWARD)
        return self._unique(name)

    def node(self, op_type: str) -> str | None:
        if self.style != "scoped":
            return None if self.style == "plain" else self.fresh(op_type)
        if self.wanders and self.random.random() < 0.4:
            kept = self.random.randint(max(len(self.scope) - 2, 0), min(len(self.scope), 3))
            self.scope[kept:] = self.random.choices(_SCOPES, k=self.random.randint(0, 2))
        return self._unique("/".join(["", *self.scope, op_type]))

    def _unique(self, name: str) -> str:
        while name in self.taken:
            name += self.random.choice("._-0")
        self.taken.add(name)
        return name
