"""The functions that a spec can reach, and what to say of a name that is none of them."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from onnxforge.compiler.document import Place
from onnxforge.compiler.helpers import HelperBlock
from onnxforge.compiler.library import Function, Library, Side
from onnxforge.compiler.spec import Expression, Spec
from onnxforge.core.blame import mark
from onnxforge.core.errors import SpecError, suggestion

BUILTINS = frozenset({
    "abs", "all", "any", "bool", "dict", "enumerate", "float", "int", "isinstance", "len", "list",
    "map", "max", "min", "range", "reversed", "round", "set", "slice", "sorted", "str", "sum",
    "tuple", "zip",
})  # fmt: skip

IMPORTS = {
    "Any": "from typing import Any",
    "Array": "from onnxforge.core.types import Array",
    "DType": "from onnxforge.core.types import DType",
    "Dim": "from onnxforge.core.symbolic import Dim",
    "Draw": "from onnxforge.rules.drawing import Draw",
    "F": "import torch.nn.functional as F",
    "Sample": "from onnxforge.rules.drawing import Sample",
    "Sequence": "from collections.abc import Sequence",
    "Shape": "from onnxforge.core.symbolic import Shape",
    "Tensor": "from torch import Tensor",
    "Type": "from onnxforge.core.types import Type",
    "Value": "from onnxforge.core.graph import Value",
    "math": "import math",
    "nn": "from torch import nn",
    "np": "import numpy as np",
    "same": "from onnxforge.core.symbolic import same",
    "torch": "import torch",
}
"""What a `helpers` block may use without importing it."""

TORCH_NAMES = frozenset({"torch", "F", "nn", "Tensor"})

_WHO_SEES = {
    Side.KERNELS: "`emit` and `helpers.model`",
    Side.RULES: "the rules that run while converting",
    Side.REFERENCE: "`numpy`",
    Side.DRAWS: "`fuzz`",
}


class Names:
    """It also keeps a record of the helpers and `let` names that the spec does use."""

    def __init__(self, spec: Spec, library: Library) -> None:
        self.spec = spec
        self.library = library
        self.is_users = library.is_users
        self.used_helpers: set[tuple[Side, HelperBlock, str]] = set()
        self.lets: dict[str, str] = {}
        """The source of each property that the operator's class needs."""

    def block_of(self, name: str) -> HelperBlock | None:
        return next((block for block in self.spec.helpers if block.defines(name)), None)

    def find(self, side: Side, name: str) -> Function | None:
        block = self.block_of(name)
        if block and block.serves(side, name):
            return Function(block.module, block.definitions[name])
        # In `emit`, a helper hides the library's name at both times.
        if block and side in (Side.KERNELS, Side.RULES):
            return None
        return self.library.functions[side].get(name)

    def use(self, side: Side, name: str) -> str:
        """Note that a function is used, and give the line that imports it."""
        function = self.find(side, name)
        assert function is not None
        if (block := self.block_of(name)) and block.module == function.module:
            self.used_helpers.add((side, block, name))
        return f"from ..library.{side}.{function.module} import {name}"

    def place(self, node: ast.AST) -> Place:
        """Where the first name in a part of an expression was written."""
        places = (getattr(part, "place", None) for part in ast.walk(node))
        return next(filter(None, places), self.spec.place)

    def located(self, expression: Expression, source: str) -> str:
        """In a user's package, the source of an expression says where it was written."""
        if not self.is_users:
            return source
        place = expression.place
        return f"(\n{mark(str(place.file), place.line, str(place.path))}\n{source}\n)"

    def unknown(self, name: str, place: Place, side: Side, known: Iterable[str]) -> SpecError:
        helpers = [name for block in self.spec.helpers for name in block.definitions]
        candidates = [*known, *self.library.functions[side], *helpers, *BUILTINS]
        if misuse := self._misuse(name, side):
            return place.error(misuse)
        return place.error(f"unknown name {name!r}{suggestion(name, candidates)}")

    def _misuse(self, name: str, side: Side) -> str | None:
        """What is wrong, if the name exists at another time."""
        if self.block_of(name) and side is Side.KERNELS:
            return (
                f"{name!r} runs while converting, so the model cannot call it; call it in `emit` "
                "and pass its result, or move it to `helpers.model`"
            )
        if self.block_of(name):
            return (
                f"{name!r} runs in the model, so it cannot be used while converting; call it in "
                "`emit` outside static(), or move it to `helpers.converting`"
            )
        if name in TORCH_NAMES and side is Side.REFERENCE:
            return f"unknown name {name!r}: the reference checks torch, so write it with `np`"
        if name in TORCH_NAMES and side is not Side.KERNELS:
            return (
                f"unknown name {name!r}: this runs while converting, where there are no tensors; "
                "use torch in `emit` outside static(), or in `helpers.model`"
            )
        for other, functions in self.library.functions.items():
            if name in functions and other is not side:
                return f"unknown name {name!r}: it is only for {_WHO_SEES[other]}"
        return None
