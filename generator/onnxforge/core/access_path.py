"""Paths that name one place inside a model or a spec."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache


class StepKind(Enum):
    ATTRIBUTE = "attribute"
    ARRAY_ITEM = "array item"
    MAP_ITEM = "map item"


@dataclass(frozen=True, slots=True)
class Step:
    """One step inward. A missing step leads to where something is absent."""

    kind: StepKind
    key: str | int
    missing: bool = False

    def __str__(self) -> str:
        key = json.dumps(self.key) if self.kind is StepKind.MAP_ITEM else str(self.key)
        if self.missing:
            key = f"<missing {key}>"
        return f".{key}" if self.kind is StepKind.ATTRIBUTE else f"[{key}]"


_step = lru_cache(maxsize=1024, typed=True)(Step)
"""A model has several steps for each node, but few different ones."""


@dataclass(frozen=True, slots=True, repr=False)
class AccessPath:
    """A chain of steps, such as `graph.node[12].attribute["pads"]`. `AccessPath()` is the root."""

    parent: AccessPath | None = None
    step: Step | None = None

    @classmethod
    def from_steps(cls, steps: Iterable[Step]) -> AccessPath:
        path = cls()
        for step in steps:
            path = path.extend(step)
        return path

    def to_steps(self) -> tuple[Step, ...]:
        if self.parent is None or self.step is None:
            return ()
        return (*self.parent.to_steps(), self.step)

    def extend(self, step: Step) -> AccessPath:
        return AccessPath(self, step)

    def attribute(self, name: str, *, missing: bool = False) -> AccessPath:
        return AccessPath(self, _step(StepKind.ATTRIBUTE, name, missing))

    def array_item(self, index: int, *, missing: bool = False) -> AccessPath:
        return AccessPath(self, _step(StepKind.ARRAY_ITEM, index, missing))

    def map_item(self, key: str | int, *, missing: bool = False) -> AccessPath:
        return AccessPath(self, _step(StepKind.MAP_ITEM, key, missing))

    def is_prefix_of(self, other: AccessPath) -> bool:
        steps = self.to_steps()
        return other.to_steps()[: len(steps)] == steps

    def __str__(self) -> str:
        return "".join(map(str, self.to_steps())).removeprefix(".") or "<root>"

    def __repr__(self) -> str:
        return f"AccessPath({self})"
