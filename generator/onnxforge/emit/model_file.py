"""`model.py`."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from dataclasses import dataclass, replace

from onnxforge.core.graph import Value
from onnxforge.core.tensor_name import Namespace, identifier
from onnxforge.core.types import DType, Type
from onnxforge.emit.inlining import drop_unused, inline
from onnxforge.emit.layout import WIDTH, lay_out
from onnxforge.emit.members import name_members
from onnxforge.emit.scope import RESERVED, Origin, Scope
from onnxforge.lower.hints import size_hint
from onnxforge.lower.program import Program, simple_statements

_IMPORT_GROUPS = (
    {
        "itertools": "import itertools",
        "math": "import math",
        "NamedTuple": "from typing import NamedTuple",
    },
    {"np": "import numpy as np", "torch": "import torch", "F": "import torch.nn.functional as F"},
)


@dataclass(frozen=True)
class ModelText:
    text: str
    tensors: dict[str, Value]
    kernels: frozenset[str]
    origins: Sequence[Origin]
    """With lines counted from 1, within the file."""


def model_source(program: Program, output_names: Sequence[str], *, join: bool = True) -> ModelText:
    """Without `join`, each node has a statement of its own."""
    drop_unused(program.body)
    members = name_members(program.body)
    arguments = Namespace(RESERVED)
    for variable in program.inputs:
        variable.name = arguments.claim(identifier(variable.hint, "input"))
    if join:
        inline(program.body, indent=8)
    scope = Scope(live={v.name for v in program.inputs}, arguments=set(program.inputs))
    scope.write(program.body, program.inputs, indent=8)

    fields = Namespace(["count", "index"])
    outputs = {
        fields.claim(identifier(name, "output")): value
        for name, value in zip(output_names, program.outputs, strict=True)
    }
    head = _output_class(outputs) if len(outputs) > 1 else []
    head.append("class Model(nn.Module):")
    if members.setup:
        head += ["    def __init__(self) -> None:", "        super().__init__()"]
        head += [line for before, value in members.setup for line in lay_out(before, value, "", 8)]
        head.append("")
    inputs = {variable.name: variable.value for variable in program.inputs if variable.value}
    head += _forward_head(inputs, outputs)

    trees = [value for _, value in members.setup]
    trees += [statement.value for statement in simple_statements(program.body)]
    parts = [node for tree in trees for node in ast.walk(tree)]
    used = {node.id for node in parts if isinstance(node, ast.Name)}
    used |= {"NamedTuple"} if len(outputs) > 1 else set()
    for value in (*inputs.values(), *outputs.values()):
        used |= {name for name in ("np", "Tensor") if name in _annotation(value.type)}
    head = [*_imports(used), "", "", *head]
    kernels = {
        node.attr
        for node in parts
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "ops"
    }
    origins = [replace(origin, line=origin.line + len(head) + 1) for origin in scope.origins]
    text = "\n".join([*head, *scope.lines, ""])
    return ModelText(text, members.tensors, frozenset(kernels), origins)


def _imports(used: set[str]) -> list[str]:
    groups = [[line for name, line in group.items() if name in used] for group in _IMPORT_GROUPS]
    groups[1].append("from torch import Tensor, nn" if "Tensor" in used else "from torch import nn")
    groups.append(["from . import ops"] if "ops" in used else [])
    lines = ['"""Converted from ONNX by onnxforge. This file is yours to edit."""']
    return lines + [line for group in groups if group for line in ("", *group)]


def _output_class(outputs: dict[str, Value]) -> list[str]:
    fields = (f"    {name}: {_annotation(value.type)}" for name, value in outputs.items())
    return ["class Output(NamedTuple):", *fields, "", ""]


def _forward_head(inputs: dict[str, Value], outputs: dict[str, Value]) -> list[str]:
    parameters = ["self", *(f"{name}: {_annotation(value.type)}" for name, value in inputs.items())]
    returns = "Output" if len(outputs) > 1 else _annotation(next(iter(outputs.values())).type)
    lines = [f"    def forward({', '.join(parameters)}) -> {returns}:"]
    if len(lines[0]) > WIDTH:
        listed = [f"        {', '.join(parameters)}"]
        if len(listed[0]) > WIDTH:
            listed = [f"        {parameter}," for parameter in parameters]
        lines = ["    def forward(", *listed, f"    ) -> {returns}:"]
    described = [f"        {name}: {_description(value)}" for name, value in inputs.items()]
    if len(described) == 1 and len(described[0]) <= WIDTH - 6:
        return [*lines, f'        """{described[0].strip()}"""']
    return [*lines, '        """', *described, '        """'] if described else lines


def _description(value: Value) -> str:
    kind = str(value.type).replace("float", "float32") if value.dtype is DType.FLOAT else value.type
    if value.dims is None:
        return str(kind)
    sizes = (str(size) if isinstance(size, int) else size_hint(size) for size in value.dims)
    return f"{kind} [{', '.join('any' if size == 'size' else size for size in sizes)}]"


def _annotation(kind: Type) -> str:
    if kind.is_tensor:
        return "np.ndarray" if kind.dtype is DType.STRING else "Tensor"
    if kind.is_sequence:
        return f"list[{_annotation(kind.element)}]"
    if kind.is_optional:
        return f"{_annotation(kind.element)} | None"
    key = "str" if kind.containers[0] == "string" else "int"
    item = "str" if kind.dtype is DType.STRING else "float" if kind.dtype.is_float else "int"
    return f"dict[{key}, {item}]"
