"""Resolving the names in a spec's expressions, and the imports that they lead to."""

from __future__ import annotations

import ast
import copy
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from onnxforge.compiler.library import Function, Library, Side
from onnxforge.compiler.spec import Expression, Spec
from onnxforge.core.definitions import Definition, closure, top_level_definitions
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
    "np": "import numpy as np",
    "same": "from onnxforge.core.symbolic import same",
    "torch": "import torch",
}
"""What a `helpers` block may use without importing it."""

_RUNS_IN_THE_MODEL = re.compile(r"\bTensor\b|\btorch\.|\bnp\.ndarray\b")
_EVERYWHERE = ("math", "np", "DType", "Type")


class Names:
    """The functions that one spec can reach, and a record of those that it does reach."""

    def __init__(self, spec: Spec, library: Library) -> None:
        self.spec = spec
        self.library = library
        self.helpers = top_level_definitions(spec.helpers)
        self.used_helpers: dict[Side, set[str]] = defaultdict(set)

    def find(self, side: Side, name: str) -> Function | None:
        helper = self.helpers.get(name)
        if helper is None or helper.is_import:
            return self.library.functions[side].get(name)
        if side is Side.KERNELS and not _RUNS_IN_THE_MODEL.search(helper.source):
            return None
        return Function(f"_{self.spec.module}", helper)

    def use(self, side: Side, name: str) -> str:
        """Note that a function is used, and give the line that imports it."""
        function = self.find(side, name)
        assert function is not None
        if name in self.helpers:
            self.used_helpers[side].add(name)
        return f"from ..library.{side}.{function.module} import {name}"

    def unknown(self, node: ast.Name, side: Side, known: Iterable[str]) -> SpecError:
        candidates = [*known, *self.library.functions[side], *self.helpers, *BUILTINS]
        place = getattr(node, "place", self.spec.place)
        return place.error(f"unknown name {node.id!r}{suggestion(node.id, candidates)}")

    def helper_definitions(self, side: Side) -> dict[str, Definition]:
        return closure(self.used_helpers.get(side, ()), self.helpers)

    def helper_source(self, side: Side) -> tuple[set[str], list[str]]:
        """The imports and definitions of the helpers that one side uses."""
        definitions = self.helper_definitions(side)
        imports = {d.source for d in definitions.values() if d.is_import}
        for name in {name for d in definitions.values() for name in d.mentions} - set(definitions):
            if function := self.library.functions[side].get(name):
                imports.add(f"from .{function.module} import {name}")
            elif name in IMPORTS:
                imports.add(IMPORTS[name])
        return imports, [d.source for d in definitions.values() if not d.is_import]


class Resolver(ast.NodeTransformer):
    """Rewrites an expression for the function that it is generated into."""

    def __init__(
        self, names: Names, side: Side, bindings: Mapping[str, str], imports: set[str]
    ) -> None:
        self.names = names
        self.side = side
        self.bindings = bindings
        self.imports = imports
        self.locals: frozenset[str] = frozenset()

    def __call__(self, expression: Expression | ast.expr) -> str:
        tree = expression.tree if isinstance(expression, Expression) else expression
        return ast.unparse(self.visit(clone(tree)))

    def visit_Name(self, node: ast.Name) -> ast.expr:
        name = node.id
        if name in self.locals:
            return node
        if name in self.bindings:
            return ast.parse(self.bindings[name], mode="eval").body
        if self.names.find(self.side, name):
            self.imports.add(self.names.use(self.side, name))
        elif name in _EVERYWHERE or (name == "same" and self.side is Side.RULES):
            self.imports.add(IMPORTS[name])
        elif name not in BUILTINS:
            raise self.names.unknown(node, self.side, self.bindings)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if name == "static" and len(node.args) == 1:
            return self.visit(node.args[0])
        self.generic_visit(node)
        function = None if name in self.bindings else self.names.find(self.side, name)
        if self.side is Side.DRAWS and function and function.takes_draw:
            node.args.insert(0, ast.Name("draw"))
        return node

    def visit_with_locals(self, node: ast.AST) -> ast.AST:
        outer = self.locals
        self.locals |= bound_names(node)
        self.generic_visit(node)
        self.locals = outer
        return node

    visit_Lambda = visit_GeneratorExp = visit_with_locals
    visit_ListComp = visit_SetComp = visit_DictComp = visit_with_locals


def bound_names(node: ast.AST) -> set[str]:
    """The variables of a lambda or a comprehension."""
    if isinstance(node, ast.Lambda):
        return {argument.arg for argument in ast.walk(node.args) if isinstance(argument, ast.arg)}
    targets = [generator.target for generator in getattr(node, "generators", ())]
    return {n.id for target in targets for n in ast.walk(target) if isinstance(n, ast.Name)}


def clone(tree: ast.expr, visit: Callable[[ast.expr], ast.expr] | None = None) -> ast.expr:
    """A copy of a tree. With `visit`, each expression directly inside it is replaced instead."""

    def inner(part: object) -> object:
        if isinstance(part, list):
            return [inner(item) for item in part]
        if visit and isinstance(part, ast.expr):
            return visit(part)
        return rebuilt(part) if isinstance(part, ast.AST) else part

    def rebuilt(node: ast.AST) -> ast.AST:
        result = copy.copy(node)
        for name, part in ast.iter_fields(node):
            setattr(result, name, inner(part))
        return result

    copied = rebuilt(tree)
    assert isinstance(copied, ast.expr)
    return copied


def rule_bindings(spec: Spec, owner: str) -> dict[str, str]:
    """What the names of a spec mean inside its rules, which `owner` holds."""
    outputs = {p.name: f"{owner}.find_output({p.name!r})" for p in spec.signature.outputs}
    arguments = {name: f"{owner}.{name}" for name in (*spec.argument_names, "opset")}
    return {**outputs, **arguments, "output_count": f"len({owner}.node.outputs)"}
