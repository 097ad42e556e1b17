"""Filling the templates of rules, to give expressions."""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from onnxforge.core.code import Code
from onnxforge.core.graph import Value
from onnxforge.core.symbolic import Symbolic
from onnxforge.core.types import DType
from onnxforge.lower.kernels import KernelLibrary
from onnxforge.lower.literals import parsed, scalar_literal
from onnxforge.lower.program import Referent, Variable, reference, references
from onnxforge.rules.operator import Runtime


@dataclass(frozen=True)
class Renderer:
    kernels: KernelLibrary
    tensor: Callable[[Value], ast.expr]
    number: Callable[[Symbolic], ast.expr]
    names: Mapping[str, Referent] = field(default_factory=dict)
    """What `device` and `module` stand for."""
    single: bool = False
    main: tuple[DType, Variable] | None = None
    """The type that follows the module's, and the variable that holds that."""
    argument: Callable[[Value], ast.expr] | None = None
    """Gives the tensor behind a `Runtime`, if that is not `tensor`."""

    def __call__(self, item: Any) -> ast.expr:
        match item:
            case ast.expr():
                return item
            case Code():
                return self._fill(parsed(item.template), item.arguments)
            case Value():
                return self.tensor(item)
            case np.ndarray():
                return self.tensor(Value.stored(item))
            case Symbolic():
                return self.number(item)
            case Runtime(value, python):
                return self(Code(_runtime_template(value, python), (self.argument or self)(value)))
            case list():
                return ast.List([self(element) for element in item])
            case tuple() | range():
                return ast.Tuple([self(element) for element in item])
            case dict():
                return ast.Dict([self(key) for key in item], [self(v) for v in item.values()])
            case slice(start=start, stop=stop, step=step):
                return ast.Slice(*(None if x is None else self(x) for x in (start, stop, step)))
            case DType() if self.main and item is self.main[0]:
                return reference(self.main[1])
            case float() | np.floating() if (
                self.main and abs(float(item)) == self.main[0].limits[1]
            ):
                bound = "max" if item > 0 else "min"
                return self(Code(f"torch.finfo(_0).{bound}", reference(self.main[1])))
        return scalar_literal(item, single=self.single)

    def _fill(self, template: Any, arguments: tuple[Any, ...]) -> Any:
        if isinstance(template, list):
            return [part for item in template for part in self._spliced(item, arguments)]
        if isinstance(template, ast.Name):
            if template.id[0] == "_" and template.id[1:].isdigit():
                return self(arguments[int(template.id[1:])])
            return reference(self.names[template.id]) if template.id in self.names else template
        if isinstance(template, ast.Constant):
            return scalar_literal(template.value)
        if not isinstance(template, ast.AST) or not template._fields:
            return template
        node = type(template)()
        for name, part in ast.iter_fields(template):
            setattr(node, name, self._fill(part, arguments))
        return self._tidied(node, template)

    def _spliced(self, template: Any, arguments: tuple[Any, ...]) -> list[Any]:
        """`*(1, 2)` is written `1, 2`, and `**{"a": 1}` is written `a=1`."""
        match node := self._fill(template, arguments):
            case ast.Starred(value=ast.Tuple(elts=elements) | ast.List(elts=elements)):
                return list(elements)
            case ast.keyword(arg=None, value=ast.Dict(keys=keys, values=values)):
                names = [ast.literal_eval(ast.unparse(key)) for key in keys if key]
                if all(str(name).isidentifier() for name in names):
                    return list(map(ast.keyword, names, values))
        return [node]

    def _tidied(self, node: ast.AST, template: ast.AST) -> ast.AST:
        match node, template:
            case ast.Call(), ast.Call(func=function) if node.keywords:
                is_method = isinstance(node.func, ast.Attribute) and references(node.func)
                defaults = self.kernels.defaults("" if is_method else ast.unparse(function))
                node.keywords = [
                    k for k in node.keywords if not _is(k.value, defaults.get(k.arg or ""))
                ]
            case ast.Subscript(slice=ast.Tuple(elts=[only])), _ if not isinstance(
                only, ast.Starred
            ):
                node.slice = only
        return node


def _is(expression: ast.expr, default: str | None) -> bool:
    if default is None or references(expression):
        return False
    return ast.unparse(expression).replace('"', "'") in (default, f"{default}.0")


def _runtime_template(value: Value, python: str) -> str:
    if python.endswith("s"):
        return "_0.tolist()" if value.dims and len(value.dims) == 1 else "_0.flatten().tolist()"
    return "_0.item()" if python == "number" else f"{python}(_0.item())"
