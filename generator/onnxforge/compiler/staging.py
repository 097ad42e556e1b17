"""Splitting an `emit` expression into what is decided at conversion and what runs in the model.

Tensors, torch and kernels belong to run time. Attributes, inputs seen as Python numbers, facts
such as `X.rank`, and calls of rule helpers are static: they leave holes in the template, which the
conversion fills with literals.
"""

from __future__ import annotations

import ast
from collections.abc import Callable

from onnxforge.compiler.checks import (
    check_arguments,
    check_member,
    check_tensor_member,
    check_torch_call,
)
from onnxforge.compiler.library import Side
from onnxforge.compiler.names import BUILTINS, IMPORTS, Names
from onnxforge.compiler.resolving import Resolver
from onnxforge.compiler.spec import Expression
from onnxforge.compiler.trees import bound_names, clone, dotted, let_name, let_uses, without_let
from onnxforge.core.errors import SpecError

FACTS = frozenset({
    "rank", "is_float", "is_integer", "fixed_size", "is_stored", "is_literal", "is_weight", "array",
    "type",
})  # fmt: skip
RUNTIME_NAMES = frozenset({"torch", "F", "nn", "module", "device"})


class _Staged(ast.expr):
    """Source that is already written for run time."""

    def __init__(self, source: str = "") -> None:
        self.source = source


class Stager:
    def __init__(self, names: Names, static: Resolver) -> None:
        self.names = names
        self.static = static
        signature = names.spec.signature
        tensors = [p for p in signature.inputs if p.python is None]
        self.variadic = {p.name for p in tensors if p.variadic}
        self.tensors = {p.name for p in tensors}
        self.tensors |= {a.name for a in signature.attributes if "tensor" in a.type.values()}
        self.outputs = {p.name for p in signature.outputs} - set(names.spec.argument_names)
        self.kernel_lets: dict[str, str] = {}
        self._uses = let_uses(rule.emit.tree for rule in names.spec.torch if not rule.module)

    def as_code(self, expression: Expression | ast.expr) -> str:
        """Source that builds the `Code` of an expression."""
        tree = expression.tree if isinstance(expression, Expression) else expression
        holes: list[str] = []

        def hole(node: ast.expr) -> ast.expr:
            source = self._chosen_code(node) or self.static(node)
            if isinstance(node, ast.Name) and source in holes:
                return ast.Name(f"_{holes.index(source)}")
            holes.append(source)
            return ast.Name(f"_{len(holes) - 1}")

        template = ast.unparse(self._stage(tree, hole, self._emitted_name))
        if template == "_0" and self._is_choice(tree):
            return holes[0]
        return f"Code({', '.join([repr(template), *holes])})"

    def _chosen_code(self, node: ast.expr) -> str | None:
        """A choice that a `let` names is written once."""
        if not let_name(node):
            return self._choice(node, self.as_code)
        if not (source := self._choice(without_let(node), self.as_code)):
            return None
        name = f"let_code_of_{let_name(node)}"
        self.names.lets[name] = source
        return f"node.{name}"

    def as_kernel(self, expression: Expression | ast.expr) -> str:
        """Source that computes an expression, with `call` turning facts into real arguments."""
        tree = expression.tree if isinstance(expression, Expression) else expression

        def hole(node: ast.expr) -> ast.expr:
            source = self._choice(node, self.as_kernel) or f"call({self.static(node)})"
            return ast.parse(source, mode="eval").body

        return ast.unparse(self._stage(self._with_named_lets(tree), hole, self._imported_name))

    def _with_named_lets(self, node: ast.expr) -> ast.expr:
        """In a kernel, a `let` that computes with tensors and is used twice is a local function."""
        if self._is_static(node) or self._is_tensor(node):
            return node
        name = let_name(node)
        if not name or self._uses[name] < 2:
            return clone(node, self._with_named_lets)
        self.kernel_lets[f"let_{name}"] = self.as_kernel(without_let(node))
        return _Staged(f"let_{name}()")

    def _emitted_name(self, name: str) -> str:
        if not self._is_kernel(name):
            return name
        self.names.use(Side.KERNELS, name)
        return f"ops.{name}"

    def _imported_name(self, name: str) -> str:
        if self._is_kernel(name):
            self.static.imports.add(self.names.use(Side.KERNELS, name))
        elif name in IMPORTS:
            self.static.imports.add(IMPORTS[name])
        return "call.device" if name == "device" else name

    def _is_choice(self, node: ast.expr) -> bool:
        return isinstance(node, ast.IfExp) and self._is_static(node.test)

    def _choice(self, node: ast.expr, stage: Callable[[ast.expr], str]) -> str | None:
        """A conditional with a static test picks its branch at conversion."""
        if not (isinstance(node, ast.IfExp) and self._is_choice(node)) or self._is_static(node):
            return None
        return f"(({stage(node.body)}) if ({self.static(node.test)}) else {stage(node.orelse)})"

    def _stage(
        self, node: ast.expr, hole: Callable[[ast.expr], ast.expr], rename: Callable[[str], str]
    ) -> ast.expr:
        if isinstance(node, _Staged):
            return ast.Name(node.source)
        if not any(isinstance(inner, ast.Name | _Staged) for inner in ast.walk(node)):
            return node
        if self._is_tensor(node) or self._is_static(node) or self._is_choice(node):
            return hole(node)
        if isinstance(node, ast.Name):
            if node.id in self.outputs:
                place = self.names.place(node)
                raise place.error(f"an output has only facts: write static({node.id}.dtype)")
            if node.id not in RUNTIME_NAMES and not self._is_kernel(node.id):
                raise self._unknown(node)
            return ast.parse(rename(node.id), mode="eval").body
        if bound_names(node) or isinstance(node, ast.Lambda):
            message = "a loop or lambda over tensors belongs in `helpers.model`"
            raise self.names.place(node).error(message)
        self._check(node)
        return clone(node, lambda part: self._stage_part(node, part, hole, rename))

    def _unknown(self, name: ast.Name) -> SpecError:
        known = [*self.static.bindings, *self.names.library.functions[Side.RULES], "static"]
        return self.names.unknown(name.id, self.names.place(name), Side.KERNELS, known)

    def _check(self, node: ast.expr) -> None:
        """Of a part that runs in the model, where a mistake would show only after converting."""
        place = self.names.place(node)
        root, *members = dotted(node.func if isinstance(node, ast.Call) else node) or [""]
        if root in self.tensors and members:
            check_tensor_member(self.names, root, members, place)
        elif root in self.static.bindings:
            return
        elif isinstance(node, ast.Call) and not members and self._is_kernel(root):
            kernel = self.names.find(Side.KERNELS, root)
            assert kernel is not None
            check_arguments(kernel, node, place)
        elif isinstance(node, ast.Call) and root in ("F", "nn", "torch"):
            check_torch_call(node, place)
        elif root in ("F", "nn", "torch", "np", "math"):
            check_member(root, members, place)

    def _stage_part(
        self,
        parent: ast.expr,
        part: ast.expr,
        hole: Callable[[ast.expr], ast.expr],
        rename: Callable[[str], str],
    ) -> ast.expr:
        if isinstance(parent, ast.Call) and part is parent.func:
            root = part
            while isinstance(root, ast.Attribute):
                root = root.value
            if isinstance(root, ast.Name) and root.id not in self.static.bindings:
                if root.id in BUILTINS | {"math", "np"} and not self._is_kernel(root.id):
                    rename(root.id)
                    return part
                if root is part and not self._is_kernel(root.id) and root.id != "module":
                    raise self._unknown(root)
        return self._stage(part, hole, rename)

    def _is_kernel(self, name: str) -> bool:
        return name not in self.static.bindings and bool(self.names.find(Side.KERNELS, name))

    def _static_call(self, node: ast.expr) -> str | None:
        """The name of the rule helper that an expression calls."""
        match node:
            case ast.Call(func=ast.Name(id=name)) if not self._is_kernel(name):
                if name in ("static", "same") or self.names.find(Side.RULES, name):
                    return name
        return None

    def _is_tensor(self, node: ast.expr) -> bool:
        """Whether conversion picks the value, although only the model can compute with it."""
        match node:
            case ast.Name(id=name):
                return name in self.tensors
            case ast.Subscript(value=ast.Name(id=name)):
                return name in self.variadic
        function = self.names.find(Side.RULES, self._static_call(node) or "")
        return bool(function and function.gives_tensor)

    def _is_static(self, node: ast.AST) -> bool:
        match node:
            case _Staged():
                return False
            case ast.expr() if self._is_tensor(node):
                return False
            case ast.expr() if self._static_call(node):
                return True
            case ast.Name(id=name):
                return not (name in RUNTIME_NAMES or name in self.outputs or self._is_kernel(name))
            case ast.Attribute(attr=fact, value=base) if fact in FACTS and self._has_facts(base):
                return True
            case ast.Attribute(value=ast.Name(id=name)) if name in self.outputs:
                return True
            case ast.Compare(left=left, ops=[ast.Is() | ast.IsNot()]) if self._has_facts(left):
                return True
            case ast.Call(func=ast.Name(id="len"), args=[ast.Name(id=n)]) if n in self.variadic:
                return True
            case ast.Slice() | ast.Starred():
                return False
        return all(self._is_static_part(node, part) for part in ast.iter_child_nodes(node))

    def _is_static_part(self, parent: ast.AST, part: ast.AST) -> bool:
        # A slice or a star is not an expression by itself, but may be part of a static one.
        whole = isinstance(part, ast.Slice) and isinstance(parent, ast.Subscript)
        if whole or isinstance(part, ast.Starred):
            return all(map(self._is_static, ast.iter_child_nodes(part)))
        return self._is_static(part)

    def _has_facts(self, node: ast.expr) -> bool:
        return self._is_tensor(node) or (isinstance(node, ast.Name) and node.id in self.outputs)


class ConstructorStager(Stager):
    """For `module`. A layer is built before any tensor exists, so a tensor is only its facts."""

    def _is_static(self, node: ast.AST) -> bool:
        match node:
            case ast.Attribute(attr="shape" | "dtype", value=base) if self._has_facts(base):
                return True
        return super()._is_static(node)

    def _stage(
        self, node: ast.expr, hole: Callable[[ast.expr], ast.expr], rename: Callable[[str], str]
    ) -> ast.expr:
        if self._is_tensor(node) and not isinstance(node, ast.Call):
            name = ast.unparse(node)
            raise self.names.place(node).error(
                f"a layer is built without tensors; pass it facts such as {name}.shape[0], "
                f"and give it {name} under `state`"
            )
        return super()._stage(node, hole, rename)
