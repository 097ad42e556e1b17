"""What every generated file has in common."""

from __future__ import annotations

import ast
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from onnxforge.compiler.spec import Spec
from onnxforge.rules import declaring
from onnxforge.rules.signature import AttributeSpec

ATTRIBUTE_TYPES = {
    "int": "int",
    "float": "float",
    "string": "str",
    "ints": "tuple[int, ...]",
    "floats": "tuple[float, ...]",
    "strings": "tuple[str, ...]",
    "tensor": "Value",
    "graph": "Graph",
    "type_proto": "Type",
}

_IMPORTS = {
    "collections.abc": ["Sequence"],
    "typing": ["Any"],
    "onnxforge.core.kinds": ["OperatorEnum"],
    "onnxforge.core.types": ["Array"],
    "onnxforge.rules.building": ["BuilderBase", "Operand", "Outputs"],
    "onnxforge.rules.declaring": declaring.__all__,
    "onnxforge.rules.kernel_call": ["KernelCall", "begin"],
}
_HOMES = {name: module for module, names in _IMPORTS.items() for name in names}


def header(origin: str) -> str:
    return f"# Generated from {origin!a}. Do not edit.\n".replace("'", "")


def python_file(origin: str, imports: Iterable[str], body: str) -> str:
    """A module, which imports whatever its body needs from the rest of onnxforge."""
    tree = ast.parse(body)
    defined = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    lines = {f"from {_HOMES[n]} import {n}": n for n in names_in(body) - defined if n in _HOMES}
    own = imports_for(body, imports)
    shadowed = set(map(_bound_by, own))
    kept = [line for line, name in lines.items() if name not in shadowed]
    return "\n".join([header(origin).rstrip(), *sorted([*own, *kept]), "", body, ""])


def names_in(source: str) -> set[str]:
    nodes = ast.walk(ast.parse(source))
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}


def imports_for(source: str, imports: Iterable[str]) -> frozenset[str]:
    used = names_in(source)
    return frozenset(line for line in imports if _bound_by(line) in used)


def _bound_by(import_line: str) -> str:
    return import_line.split()[-1]


def indent(lines: Iterable[str], levels: int = 1) -> str:
    return "\n".join("    " * levels + line for text in lines for line in text.splitlines())


def function(name: str, parameters: Sequence[str], body: Iterable[str]) -> str:
    return f"def {name}({', '.join(parameters)}) -> Any:\n{indent(body)}"


def let_functions(lets: Mapping[str, str]) -> list[str]:
    return [f"{name} = lambda: {source}" for name, source in lets.items()]


def literal(value: Any) -> str:
    """A tuple is written as a list, and what holds at every opset stands alone."""
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    if isinstance(value, Mapping):
        if list(value) == [0]:
            return literal(value[0])
        items = (f"{literal(key)}: {literal(item)}" for key, item in value.items())
        return "{" + ", ".join(items) + "}"
    if isinstance(value, tuple):
        return f"[{', '.join(map(literal, value))}]"
    return repr(value)


def argument_type(attribute: AttributeSpec, tensor: str, graph: str) -> str:
    """The annotation of an attribute that a caller passes, and may leave out."""
    special = {"tensor": tensor, "graph": graph}
    kinds = (special.get(kind, ATTRIBUTE_TYPES[kind]) for kind in attribute.type.values())
    loose = (kind.replace("tuple[", "Sequence[").replace(", ...", "") for kind in kinds)
    return " | ".join([*dict.fromkeys(loose), "None"])


def input_parameters(spec: Spec, tensor: str) -> list[str]:
    """The inputs, as the parameters of a function that serves every opset."""
    parameters: list[str] = []
    optional = tensor if tensor == "Any" else f"{tensor} | None"
    for parameter in spec.signature.inputs:
        always = not (parameter.since or parameter.until or any(parameter.optional.values()))
        if parameter.variadic:
            parameters.append(f"*{parameter.name}: {tensor}")
        elif always and not any("=" in earlier for earlier in parameters):
            parameters.append(f"{parameter.name}: {tensor}")
        else:
            parameters.append(f"{parameter.name}: {optional} = None")
    return parameters if any(p.startswith("*") for p in parameters) else [*parameters, "*"]
