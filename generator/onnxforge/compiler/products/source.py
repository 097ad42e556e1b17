"""What every generated file has in common."""

from __future__ import annotations

import ast
import math
from collections.abc import Iterable, Mapping
from typing import Any

from onnxforge.compiler.spec import Spec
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
    "collections.abc": "Sequence",
    "torch": "Tensor",
    "typing": "Any ClassVar",
    "onnxforge.core.attributes": "REQUIRED Attributes",
    "onnxforge.core.code": "Code",
    "onnxforge.core.graph": "Graph Node Value",
    "onnxforge.core.kinds": "OperatorEnum",
    "onnxforge.core.types": "Array Type",
    "onnxforge.rules.building": "BuilderBase Operand Outputs",
    "onnxforge.rules.drawing": "Draw",
    "onnxforge.rules.kernel_call": "KernelCall",
    "onnxforge.rules.operator": "DeviceCall Lowering Operator",
    "onnxforge.rules.signature": "AttributeSpec Parameter Signature",
}
_HOMES = {name: module for module, names in _IMPORTS.items() for name in names.split()}


def header(origin: str) -> str:
    return f"# Generated from {origin!a}. Do not edit.\n".replace("'", "")


def python_file(origin: str, docstring: str, imports: Iterable[str], body: str) -> str:
    """A module, which imports whatever its body needs from the rest of onnxforge."""
    tree = ast.parse(body)
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    used -= {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    lines = {*imports, *(f"from {_HOMES[n]} import {n}" for n in used if n in _HOMES)}
    return "\n".join([f'{header(origin)}"""{docstring}"""\n', *sorted(lines), "", body, ""])


def indent(lines: Iterable[str], levels: int = 1) -> str:
    return "\n".join("    " * levels + line for text in lines for line in text.splitlines())


def literal(value: Any) -> str:
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key!r}: {literal(item)}" for key, item in value.items()) + "}"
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
    for parameter in spec.signature.inputs:
        always = not (parameter.since or parameter.until or any(parameter.optional.values()))
        if parameter.variadic:
            parameters.append(f"*{parameter.name}: {tensor}")
        elif always and not any("=" in earlier for earlier in parameters):
            parameters.append(f"{parameter.name}: {tensor}")
        else:
            parameters.append(f"{parameter.name}: {tensor} | None = None")
    return parameters if any(p.startswith("*") for p in parameters) else [*parameters, "*"]
