from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from onnxforge.rules.drawing import Draw


@dataclass(frozen=True)
class Idiom:
    name: str
    since: int
    draw: Callable[[Draw], object]


IDIOMS: tuple[Idiom, ...] = ()
