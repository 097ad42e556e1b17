"""The products that list every operator: `NodeKind`, the index, and `Builder`."""

from __future__ import annotations

from collections.abc import Sequence

from onnxforge.compiler.products.source import (
    argument_type,
    function,
    indent,
    input_parameters,
    python_file,
)
from onnxforge.compiler.spec import Spec

_BUILDER_IMPORTS = (
    "import importlib",
    "import onnx_ir as ir",
    "from .index import OPERATORS",
    "from onnxforge.rules.signature import Signature",
)
_SIGNATURE_LOOKUP = """\
def _signature(self, key: tuple[str, str]) -> Signature | None:
    if key not in OPERATORS:
        return None
    module, title, _ = OPERATORS[key]
    home = importlib.import_module(f".operators.{module}", __package__)
    return getattr(home, f"{title}Rules").signature
"""


def node_kind_module(specs: Sequence[Spec]) -> str:
    members = [f"{spec.title} = {spec.signature.key!r}" for spec in specs]
    docstring = '"""An operator that has a spec. Its value is its domain and its name."""'
    body = f"class NodeKind(OperatorEnum):\n{indent([docstring, *members])}"
    return python_file("specs/", (), body)


def index_module(specs: Sequence[Spec]) -> str:
    """Each operator's module and title, and its file within the folder of specs."""
    entries = [
        f"{spec.signature.key!r}: {(spec.module, spec.title, spec.origin.partition('/')[2])!a},"
        for spec in specs
    ]
    body = f"OPERATORS = {{\n{indent(entries)}\n}}  # fmt: skip"
    return python_file("specs/", (), body)


def builder_module(specs: Sequence[Spec]) -> str:
    members = [
        '"""Builds an ONNX model, with a typed method for each operator of the standard."""',
        _SIGNATURE_LOOKUP,
        *(_builder_method(spec) for spec in specs if spec.signature.domain in ("", "ai.onnx.ml")),
    ]
    body = f"class Builder(BuilderBase):\n{indent(members)}"
    return python_file("specs/", _BUILDER_IMPORTS, body)


def _builder_method(spec: Spec) -> str:
    signature = spec.signature
    # An input that was once an attribute is passed by position, and the attribute by keyword.
    clashes = {p.name for p in signature.inputs} & {a.name for a in signature.attributes}
    names = {p.name: f"{p.name}_input" if p.name in clashes else p.name for p in signature.inputs}
    inputs = [
        text.replace(f"{parameter.name}:", f"{names[parameter.name]}:")
        for text, parameter in zip(
            input_parameters(spec, "Operand"), signature.inputs, strict=False
        )
    ]
    arguments = [repr(names[parameter.name]) for parameter in signature.inputs]
    if any(parameter.until for parameter in signature.inputs):
        # The position of an input depends on the opset.
        inputs, arguments = ["*inputs: Operand | None"], [repr("inputs")]
    elif not any(parameter.variadic for parameter in signature.inputs):
        inputs.append("*")
    parameters = [
        "self",
        *inputs,
        *(
            f"{a.name}: {argument_type(a, 'Array', 'ir.Graph')} = None"
            for a in signature.attributes
        ),
        "_name: str | None = None",
        f"_domain: str = {signature.domain!r}",
        "_version: int | None = None",
        "_outputs: Outputs = None",
        "**others: Any",
    ]
    latest = signature.at(signature.versions[-1])
    count = sum(not latest.is_optional(output) for output in latest.outputs)
    outputs = f", {count}" if count > 1 else ""
    call = f"self._typed({spec.name!r}, [{', '.join(arguments)}], locals(){outputs})"
    return function(spec.name, parameters, [f"return {call}"])
