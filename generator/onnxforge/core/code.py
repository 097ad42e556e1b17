"""A piece of source that is not yet written: a template from a spec, and what fills it."""

from __future__ import annotations

from typing import Any


class Code:
    """A Python expression whose names `_0`, `_1`, ... stand for `arguments`.

    Templates come from specs and from this package. Whatever comes from a model is an argument,
    and so can only become a literal or a variable. `ops.name` calls a kernel.
    """

    __slots__ = ("arguments", "template")

    def __init__(self, template: str, *arguments: Any) -> None:
        self.template = template
        self.arguments = arguments

    def __repr__(self) -> str:
        return f"Code({self.template!r}, {', '.join(map(repr, self.arguments))})"


class Single(float):
    """A float attribute. Beside single-precision tensors, its shortest digits stand for it."""
