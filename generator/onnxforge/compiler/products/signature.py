"""An operator's signature, and the typed view of its attributes that is part of it."""

from __future__ import annotations

import dataclasses
from collections.abc import Collection, Sequence
from typing import Any

from onnxforge.compiler.products.source import ATTRIBUTE_TYPES, indent, literal
from onnxforge.compiler.spec import Spec
from onnxforge.rules.signature import AttributeSpec, Parameter

_POSITIONAL = ("domain", "name", "versions", "attributes", "inputs", "outputs", "types")


def accessor_class(spec: Spec) -> str:
    accessors = [_accessor(attribute) for attribute in spec.signature.attributes]
    return f"class {spec.title}Attributes(Attributes):\n{indent(accessors)}" if accessors else ""


def declaration(spec: Spec) -> str:
    signature = spec.signature
    arguments = [
        repr(signature.key),
        literal(signature.versions),
        f"{spec.title}Attributes" if signature.attributes else "Attributes",
        _parameters(signature.inputs),
        _parameters(signature.outputs),
        literal(signature.types),
        *_keywords(signature, _POSITIONAL),
    ]
    return f"declare({', '.join(arguments)})"


def _accessor(attribute: AttributeSpec) -> str:
    changes = {*attribute.type, *attribute.default, *attribute.required}
    changes |= {attribute.since, attribute.until or 0}
    readings = [attribute.reading(opset) for opset in sorted(changes)]
    kinds = [ATTRIBUTE_TYPES[kind] for _, kind, _ in readings]
    kinds += ["None" for _, _, default in readings if default is None]
    arguments = [literal(attribute.type), *_keywords(attribute, ("name", "type"))]
    annotation = " | ".join(dict.fromkeys(kinds))
    return f"{attribute.name} = Accessor[{annotation}]({', '.join(arguments)})"


def _parameters(parameters: Sequence[Parameter]) -> str:
    entries: dict[str, Any] = {}
    for parameter in parameters:
        stated = _stated(parameter, ("name",))
        is_plain = list(stated) == ["type"] and list(parameter.type) == [0]
        entries[parameter.name] = parameter.type if is_plain else stated
    return literal(entries)


def _keywords(record: Any, without: Collection[str]) -> list[str]:
    def written(name: str, value: Any) -> str:
        return repr(value) if name == "choices" else literal(value)

    return [f"{name}={written(name, value)}" for name, value in _stated(record, without).items()]


def _stated(record: Any, without: Collection[str]) -> dict[str, Any]:
    """The fields of a dataclass that do not hold their defaults."""
    stated = {}
    for field in sorted(dataclasses.fields(record), key=lambda field: field.kw_only is True):
        default = field.default_factory() if callable(field.default_factory) else field.default
        if field.name not in without and (value := getattr(record, field.name)) != default:
            stated[field.name] = value
    return stated
