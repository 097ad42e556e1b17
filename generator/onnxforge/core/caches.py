"""The inputs and outputs of a model that are a decoder's cache."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Series:
    """One tensor for each layer. In the two names, `{}` stands for the layer's number."""

    input: str
    output: str | None
    layers: int
    grows: bool
    has_windows: bool = False
    """Some layers keep only the latest tokens, so their lengths say nothing of each other."""
