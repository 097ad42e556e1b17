"""`onnxforge new-op`: the start of a spec, filled in from onnx's definition where it has one."""

from __future__ import annotations

import json
import keyword
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from onnxforge.compiler.products.table import abbreviated
from onnxforge.core.errors import OutputError
from onnxforge.core.kinds import canonical_domain
from onnxforge.core.locations import builtin_specs
from onnxforge.core.types import Type

Option = onnx.defs.OpSchema.FormalParameterOption

_UNKNOWN_SIGNATURE = """\
versions: [1]
inputs: {X: T}
outputs: {Y: T}
types: {T: [floats]}
attributes: {}  # such as  alpha: {type: float, default: 1.0}
"""
_RULES = """\
# Each rule is one Python expression over the inputs and attributes. Replace the ellipses.
shape: {shape}
torch: ...  # the source to emit, such as  F.relu({first})
# cuda: ...  # if it is elementwise: C++ for one element, such as  exp({first}) - 1
numpy: ...  # the same in NumPy, which checks it
fuzz:  # ordered draws that build a valid node
{draws}"""


@dataclass(frozen=True)
class Usage:
    """What a model's nodes of one operator show of it, as the sections of a spec."""

    opset: int
    sections: dict[str, dict[str, Any]]
    draws: dict[str, str]
    keeps_shape: bool = True
    """Nothing shows that an output has another shape than the first input."""


def write_new_spec(name: str, domain: str, folder: Path, usage: Usage | None = None) -> Path:
    if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
        raise OutputError(f"{name!r} cannot name a spec: it must be an identifier")
    file = folder / f"{name}.yaml"
    signature, first = signature_text(name, canonical_domain(domain))
    draws = {first: "tensor()"}
    if usage and not standard_schemas(name, canonical_domain(domain)):
        signature = signature.removesuffix(_UNKNOWN_SIGNATURE) + f"versions: [{usage.opset}]\n"
        signature += "".join(_section(key, entries) for key, entries in usage.sections.items())
        first, draws = next(iter(usage.sections["inputs"]), first), usage.draws
    steps = "".join(f"  {key}: {_text(draw)}\n" for key, draw in draws.items())
    schema = (builtin_specs() / "schema.json").as_uri()
    text = f"# yaml-language-server: $schema={schema}\nformat: 2\n{signature}"
    shape = f"{first}.shape"
    if usage and not usage.keeps_shape:
        shape = f"...  # a tuple of sizes, such as  (*{shape}[:-1], 2)"
    text += _RULES.format(first=first, shape=shape, draws=steps or "  {}\n")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except OSError as error:
        raise OutputError(f"cannot create {file}: {error.strerror}") from error
    return file


def standard_schemas(name: str, domain: str) -> list[onnx.defs.OpSchema]:
    found = onnx.defs.get_all_schemas_with_history()
    own = (schema for schema in found if (schema.domain, schema.name) == (domain, name))
    return sorted(own, key=lambda schema: schema.since_version)


def standard_types(schema: onnx.defs.OpSchema, type_str: str) -> list[Type]:
    constraints = {c.type_param_str: c.allowed_type_strs for c in schema.type_constraints}
    texts = (
        re.sub(r"tensor\((\w+)\)", r"\1", text) for text in constraints.get(type_str, [type_str])
    )
    return [Type.parse(re.sub(r",\s*", "->", text)) for text in texts]


def standard_default(attribute: onnx.defs.OpSchema.Attribute) -> Any:
    def plain(value: Any) -> Any:
        if isinstance(value, list):
            return [plain(item) for item in value]
        if isinstance(value, float):
            return float(str(np.float32(value)))
        return value.decode() if isinstance(value, bytes) else value

    default = attribute.default_value
    return plain(onnx.helper.get_attribute_value(default)) if default.type else None


@dataclass
class _Member:
    """An input, output or attribute: the value of each of its keys, at each version."""

    name: str
    keys: dict[str, dict[int, Any]] = field(default_factory=dict)

    def record(self, version: int, **values: Any) -> None:
        for key, value in values.items():
            self.keys.setdefault(key, {})[version] = value

    def entry(self, versions: list[int]) -> Any:
        entry = {key: _changes(values) for key, values in self.keys.items()}
        entry = {k: v for k, v in entry.items() if v is not None and v is not False}
        present = list(self.keys["type"])
        if min(present) > versions[0]:
            entry["since"] = min(present)
        if max(present) < versions[-1]:
            entry["until"] = versions[versions.index(max(present)) + 1]
        return entry


def signature_text(name: str, domain: str) -> tuple[str, str]:
    """The part of a spec that onnx's definition decides, and the name of its first input."""
    head = f"op: {name}\n" + f"domain: {_flow(domain)}\n" * bool(domain)
    schemas = standard_schemas(name, domain)
    if not schemas:
        return head + _UNKNOWN_SIGNATURE, "X"
    versions = [schema.since_version for schema in schemas]
    members: dict[str, list[_Member]] = {"inputs": [], "outputs": [], "attributes": []}
    types: dict[str, dict[int, list[Type]]] = {}
    for schema in reversed(schemas):
        _record_parameters(schema, members, types)
        for key, attribute in sorted(schema.attributes.items()):
            member = next((m for m in members["attributes"] if m.name == key), None)
            if member is None:
                members["attributes"].append(member := _Member(key))
            kind, default = (
                str(attribute.type).rpartition(".")[2].lower(),
                standard_default(attribute),
            )
            kind = kind.removeprefix("sparse_")
            member.record(schema.since_version, type=kind, default=default)
            member.record(schema.since_version, required=attribute.required)
    sections = {key: {m.name: m.entry(versions) for m in group} for key, group in members.items()}
    for group in (sections["inputs"], sections["outputs"]):
        for key, entry in group.items():
            if list(entry) == ["type"] and isinstance(entry["type"], str):
                group[key] = entry["type"]
    sections["types"] = {variable: _type_lists(lists) for variable, lists in sorted(types.items())}
    text = f"{head}versions: {_flow(versions)}\n"
    for key in ("inputs", "outputs", "types", "attributes"):
        text += _section(key, sections[key])
    return text, next(iter(sections["inputs"]), "X")


def _record_parameters(
    schema: onnx.defs.OpSchema,
    members: dict[str, list[_Member]],
    types: dict[str, dict[int, list[Type]]],
) -> None:
    version = schema.since_version
    variables: dict[str, str] = {}
    for section in ("inputs", "outputs"):
        known, parameters = members[section], getattr(schema, section)
        names = [
            parameter.name + "_" * keyword.iskeyword(parameter.name) for parameter in parameters
        ]
        for index, (name, parameter) in enumerate(zip(names, parameters, strict=True)):
            member = next((m for m in known if m.name == name), None)
            # A parameter that a later version renamed goes by its later name.
            renamed = index < len(known) and known[index].name not in names
            if member is None and renamed and version not in known[index].keys["type"]:
                member = known[index]
            if member is None:
                known.insert(index, member := _Member(name))
            allowed = standard_types(schema, parameter.type_str)
            if "(" in parameter.type_str:
                variable = str(allowed[0])
            else:
                later = [v for v in member.keys.get("type", {}).values() if v in types]
                choices = [*later[-1:], parameter.type_str, f"{parameter.type_str}_{version}"]
                free = next(v for v in choices if v not in variables.values())
                variable = variables.setdefault(parameter.type_str, free)
                types.setdefault(variable, {})[version] = allowed
            variadic = parameter.option == Option.Variadic
            optional = parameter.option == Option.Optional or (variadic and not parameter.min_arity)
            member.record(version, type=variable, optional=optional, variadic=variadic)
            member.record(version, mixed=variadic and not parameter.is_homogeneous)


def _changes(values: dict[int, Any]) -> Any:
    changes: dict[int, Any] = {}
    for version, value in sorted(values.items()):
        if not changes or changes[max(changes)] != value:
            changes[version] = value
    return changes if len(changes) > 1 else changes[min(changes)]


def _type_lists(lists: dict[int, list[Type]]) -> Any:
    written: dict[int, list[str]] = {}
    before: set[Type] = set()
    for version, allowed in sorted(lists.items()):
        if set(allowed) != before:
            options = [abbreviated(allowed)]
            if before and before < set(allowed):
                options.append(["previous", *abbreviated(t for t in allowed if t not in before)])
            written[version] = min(options, key=len)
        before = set(allowed)
    return _changes(written)


def _section(key: str, entries: dict[str, Any]) -> str:
    if not entries:
        return ""
    if key != "attributes" and len(line := f"{key}: {_flow(entries)}\n") <= 100:
        return line
    lines = [f"{key}:"]
    for name, entry in entries.items():
        if len(line := f"  {name}: {_flow(entry)}") <= 100 or not isinstance(entry, dict):
            lines.append(line)
        else:
            lines += [f"  {name}:", *(f"    {k}: {_flow(v)}" for k, v in entry.items())]
    return "\n".join([*lines, ""])


def _text(expression: str) -> str:
    """Quoted where YAML would take it for more than text."""
    return (
        expression if re.fullmatch(r"\w[\w ().,=\[\]+-]*", expression) else json.dumps(expression)
    )


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    plain = isinstance(value, str) and re.fullmatch(r"[A-Za-z_][\w().>-]*", value)
    return value if plain and value not in ("true", "false", "null") else json.dumps(value)
