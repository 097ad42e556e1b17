"""From a folder of YAML files to `Spec`s, with the checks that a schema cannot express."""

from __future__ import annotations

import ast
import itertools
import keyword
import re
import struct
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from onnxforge.compiler.cuda_names import check_cuda_names
from onnxforge.compiler.document import Document, Place, read_document
from onnxforge.compiler.helpers import HelperBlock, Time
from onnxforge.compiler.spec import CudaRule, Expansion, Expression, Requirement, Spec, TorchRule
from onnxforge.compiler.trees import free_names
from onnxforge.compiler.validation import validate
from onnxforge.core.attributes import RESERVED_NAMES
from onnxforge.core.errors import suggestion
from onnxforge.core.kinds import canonical_domain
from onnxforge.core.locations import builtin_specs
from onnxforge.core.types import TYPE_GROUPS, DType
from onnxforge.rules.operator import Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature, at_opset, expand_type

_RESERVED = RESERVED_NAMES | set(vars(Operator)) - {"requirements"}
"""`requirements` is read from the class, so an input of that name hides nothing."""
_PYTHON_TYPES = {"int": int, "float": int | float, "string": str}


def read_specs(folder: Path, label: str = "specs") -> list[Spec]:
    specs: dict[str, Spec] = {}
    templates = _templates(folder)
    for file in spec_files(folder):
        origin = f"{label}/{file.relative_to(folder).as_posix()}"
        spec = _Parser(_extended(file, templates)).parse(origin)
        if (other := specs.setdefault(spec.module, spec)) is not spec:
            raise spec.place.error(f"{spec.name} is also described by {other.place.file}")
    return sorted(specs.values(), key=lambda spec: spec.signature.key)


def spec_files(folder: Path) -> list[Path]:
    return [file for file in _yaml_files(folder) if not file.stem.startswith("_")]


def read_extended(file: Path, folder: Path) -> Document:
    """A valid spec file, with its template merged in."""
    return _extended(file, _templates(folder))


def _templates(folder: Path) -> dict[str, Path]:
    files = (*builtin_specs().glob("*/_*.yaml"), *_yaml_files(folder))
    return {file.stem: file for file in files if file.stem.startswith("_")}


def _yaml_files(folder: Path) -> list[Path]:
    files = (file for file in folder.rglob("*") if file.suffix.lower() in (".yaml", ".yml"))
    return sorted(file for file in files if not file.name.startswith("."))


def _extended(file: Path, templates: Mapping[str, Path], depth: int = 0) -> Document:
    document = read_document(file)
    validate(document)
    if (name := document.data.get("extends")) is None:
        return document
    if name not in templates:
        message = f"there is no template {name!r}{suggestion(name, templates)}"
        raise document.place("extends").error(message)
    if depth > len(templates):
        raise document.place("extends").error("templates extend each other in a circle")
    return document.over(_extended(templates[name], templates, depth + 1))


def _module_name(template: str) -> str:
    return re.sub(r"\W", "_", template, flags=re.ASCII)


def _versioned(value: Any) -> dict[int, Any]:
    items = value.items() if isinstance(value, dict) else [(0, value)]
    return {int(since): tuple(v) if isinstance(v, list) else v for since, v in items}


def _single_precision(value: Any) -> Any:
    """A default, as a node that spelled it out would hold it."""
    if isinstance(value, tuple):
        return tuple(map(_single_precision, value))
    return value if value is None else struct.unpack("f", struct.pack("f", value))[0]


class _Parser:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.data = document.data

    def parse(self, origin: str) -> Spec:
        for key in ("op", "versions", "outputs"):
            if key not in self.data:
                raise self.document.place().error(f"the key {key!r} is missing")
        if not {"torch", "control", "value", "expand"} & set(self.data):
            raise self.document.place().error("the key 'torch' is missing")
        if not {"numpy", "control"} & set(self.data):
            raise self.document.place().error("the key 'numpy' is missing")
        signature = self.signature()
        spec = Spec(
            origin=origin,
            place=self.document.place("op"),
            signature=signature,
            requirements=self.requirements(signature),
            refusals=self.reasons("refuse"),
            disputes=self.reasons("disputes"),
            untraceable=self.reasons("untraceable"),
            random=self.expression("random") if signature.random else None,
            dtypes=self.per_output("dtype"),
            shapes=self.per_output("shape"),
            value=self.optional("value"),
            control=self.optional("control"),
            expansions=tuple(
                Expansion(self.expression("expand", i, "into"), self.optional("expand", i, "when"))
                for i in range(len(self.data.get("expand", ())))
            ),
            torch=self.torch_rules(),
            cuda=self.cuda_rules(signature),
            numpy=self.optional("numpy"),
            fuzz=self.draws(signature),
            helpers=(),
            family=_module_name(self.data.get("extends", "")),
        )
        return replace(spec, helpers=self.helpers(spec))

    def signature(self) -> Signature:
        data = self.data
        if keyword.iskeyword(data["op"]):
            raise self.document.place("op").error("a Python keyword cannot name an operator")
        types = {name: _versioned(lists) for name, lists in data.get("types", {}).items()}
        for name, lists in types.items():
            for entry in {entry for entries in lists.values() for entry in entries} - {"previous"}:
                self.check_type(entry, self.document.place("types", name))
        signature = Signature(
            domain=canonical_domain(data.get("domain", "")),
            name=data["op"],
            versions=tuple(sorted(data["versions"])),
            inputs=tuple(self.parameter("inputs", name) for name in data.get("inputs", ())),
            outputs=tuple(self.parameter("outputs", name) for name in data["outputs"]),
            attributes=tuple(self.attribute(name) for name in data.get("attributes", ())),
            types=types,
            exact=data.get("exact", "moves" in data),
            random=bool(data.get("random")),
            fold=data.get("fold", True),
            moves=tuple(data.get("moves", ())),
            elementwise=bool(data.get("cuda")),
            on_cuda=self.cuda_route(),
            widen=tuple(data.get("widen", ())),
        )
        for name in signature.moves:
            self.check_known(name, "input", data.get("inputs", ()), "moves")
        for opset in signature.versions:
            self.check_version(signature, opset)
        return signature

    def check_version(self, signature: Signature, opset: int) -> None:
        version = signature.at(opset)
        if not version.outputs:
            raise self.document.place("outputs").error(f"there is no output at opset {opset}")
        for section, parameters in (("inputs", version.inputs), ("outputs", version.outputs)):
            for parameter in parameters[:-1]:
                if parameter.variadic:
                    place = self.document.place(section, parameter.name)
                    raise place.error("only the last parameter may be variadic")
        for parameter in version.inputs:
            if parameter.name in version.attributes:
                place = self.document.place("inputs", parameter.name)
                raise place.error(f"it is also an attribute at opset {opset}")
        bound = {version.variable(parameter) for parameter in version.inputs}
        for output in version.outputs:
            decided = version.variable(output) in bound or len(version.allowed(output)) == 1
            if not (decided or output.name in self.per_output("dtype") or "control" in self.data):
                place = self.document.place("outputs", output.name)
                raise place.error("no input decides its type, so the spec needs a 'dtype' entry")

    def check_type(self, entry: str, place: Place, variables: Any = ()) -> None:
        try:
            expand_type(entry)
        except ValueError:
            hint = suggestion(entry, [*map(str, DType), *TYPE_GROUPS, *variables])
            raise place.error(f"unknown type {entry!r}{hint}") from None

    def check_known(self, name: str, what: str, known: Any, *keys: str) -> None:
        if name not in known:
            message = f"there is no {what} {name!r}{suggestion(name, known)}"
            raise self.document.place(*keys).error(message)

    def check_name(self, section: str, name: str) -> None:
        if name in _RESERVED:
            raise self.document.place(section, name).error(f"{name!r} is reserved; write {name}_")

    def parameter(self, section: str, name: str) -> Parameter:
        self.check_name(section, name)
        entry = self.data[section][name]
        entry = entry if isinstance(entry, dict) else {"type": entry}
        variables = self.data.get("types", {})
        place = self.document.place(section, name)
        for kind in _versioned(entry["type"]).values():
            if kind not in variables:
                self.check_type(kind, place, variables)
                if len(expand_type(kind)) > 1:
                    raise place.error(f"{kind!r} is several types; list it under 'types'")
        return Parameter(
            name,
            _versioned(entry["type"]),
            _versioned(entry.get("optional", False)),
            entry.get("variadic", False),
            entry.get("mixed", False),
            entry.get("as"),
            buffer=entry.get("buffer", False) or entry.get("scale", False),
            setting=entry.get("setting", False),
            scale=entry.get("scale", False),
            since=entry.get("since", 0),
            until=entry.get("until"),
        )

    def attribute(self, name: str) -> AttributeSpec:
        self.check_name("attributes", name)
        entry = self.data["attributes"][name]
        kinds, defaults = _versioned(entry["type"]), _versioned(entry.get("default"))
        for since, default in defaults.items():
            kind = at_opset(kinds, since)
            expected = _PYTHON_TYPES.get(kind.removesuffix("s"), ())
            items = default if isinstance(default, tuple) else (default,)
            listed = isinstance(default, tuple) == kind.endswith("s")
            if default is not None and not (listed and all(isinstance(x, expected) for x in items)):
                place = self.document.place("attributes", name, "default")
                raise place.error(f"the default {default!r} is not of the type {kind}")
            if kind.startswith("float"):
                defaults[since] = _single_precision(default)
        return AttributeSpec(
            name,
            kinds,
            defaults,
            _versioned(entry.get("required", False)),
            tuple(entry.get("choices", ())),
            since=entry.get("since", 0),
            until=entry.get("until"),
        )

    def requirements(self, signature: Signature) -> tuple[Requirement, ...]:
        found = []
        for name, entry in self.data.get("requires", {}).items():
            self.check_known(name, "input or attribute", signature.argument_names, "requires", name)
            if not isinstance(entry, list):
                found.append(Requirement(name, self.expression("requires", name), str(entry)))
                continue
            for index, text in enumerate(entry):
                found.append(Requirement(name, self.expression("requires", name, index), str(text)))
        return tuple(found)

    def reasons(self, key: str) -> tuple[tuple[Expression, str], ...]:
        entries = enumerate(self.data.get(key, ()))
        return tuple((self.expression(key, i, "when"), entry["because"]) for i, entry in entries)

    def per_output(self, key: str) -> dict[str, Expression]:
        if key not in self.data:
            return {}
        if not isinstance(self.data[key], dict):
            return dict.fromkeys(self.data["outputs"], self.expression(key))
        for name in self.data[key]:
            self.check_known(name, "output", self.data["outputs"], key, name)
        return {name: self.expression(key, name) for name in self.data[key]}

    def torch_rules(self) -> tuple[TorchRule, ...]:
        entries = self.data.get("torch", [])
        if not isinstance(entries, list):
            return (TorchRule(self.expression("torch"), None, None, None, {}),)
        for index, entry in enumerate(entries):
            guarded = bool({"when", "gives", "module"} & set(entry))
            if guarded and index == len(entries) - 1:
                message = "the last rule must fit every node: no 'when', 'gives' or 'module'"
                raise self.document.place("torch", index).error(message)
            emit = self.expression("torch", index, "emit")
            if "module" not in entry and "module" in free_names(emit.tree):
                raise emit.place.error("it calls `module`, but this rule has no 'module' key")
        return tuple(
            TorchRule(
                self.expression("torch", i, "emit"),
                self.optional("torch", i, "when"),
                entry.get("gives"),
                self.optional("torch", i, "module"),
                {k: self.expression("torch", i, "state", k) for k in entry.get("state", ())},
            )
            for i, entry in enumerate(entries)
        )

    def cuda_route(self) -> str:
        if "cuda" in self.data:
            return "generated kernel" if self.data["cuda"] else "CPU only"
        is_replaced = any("when" not in rule for rule in self.data.get("expand", ()))
        return "as its parts" if is_replaced else "torch"

    def cuda_rules(self, signature: Signature) -> tuple[CudaRule, ...]:
        entries = self.data.get("cuda") or []
        if entries and (len(signature.outputs) > 1 or "torch" not in self.data):
            raise self.document.place("cuda").error("it needs one output, and a 'torch' entry")
        if not isinstance(entries, list):
            return (self.cuda_rule(signature, entries, "cuda"),)
        return tuple(
            replace(
                self.cuda_rule(signature, entry["emit"], "cuda", i, "emit"),
                when=self.optional("cuda", i, "when"),
                along=self.optional("cuda", i, "along"),
            )
            for i, entry in enumerate(entries)
        )

    def cuda_rule(self, signature: Signature, body: str, *keys: str | int) -> CudaRule:
        place = self.document.place(*keys)
        # `::fmod` is the function, even where an attribute has that name.
        words = set(re.findall(r"(?<![\w.])(?<!::)[A-Za-z_]\w*", body))
        for attribute in signature.attributes:
            if attribute.name in words and not set(attribute.type.values()) <= {"int", "float"}:
                raise place.error(f"{attribute.name!r} is not a number; test it under 'when'")
        arguments = {n: self.expression("let", n) for n in self.data.get("let", ()) if n in words}
        variadic = [parameter.name for parameter in signature.inputs if parameter.variadic]
        for name in sorted(signature.argument_names, key=variadic.__contains__):
            if name in words:
                arguments[name] = Expression(ast.Name(name, ast.Load()), place)
        variables = tuple(name for name in signature.types if words & {name, f"Stored{name}"})
        given = [*signature.argument_names, *self.data.get("let", ()), *signature.types]
        check_cuda_names(body, [*given, *(f"Stored{name}" for name in variables)], place)
        return CudaRule(body.strip(), None, None, variables, arguments)

    def draws(self, signature: Signature) -> dict[str, Expression]:
        known = [*signature.argument_names, *signature.types, "output_count"]
        for name in self.data.get("fuzz", ()):
            if not name.startswith("_"):
                self.check_known(name, "input, attribute or type variable", known, "fuzz", name)
        return {name: self.expression("fuzz", name) for name in self.data.get("fuzz", ())}

    def helpers(self, spec: Spec) -> tuple[HelperBlock, ...]:
        entry = self.data.get("helpers", {})
        if isinstance(entry, str):
            if self.data.get("format", 1) > 1:
                message = "say when they run: put them under 'converting: |' or 'model: |'"
                raise self.document.place("helpers").error(message)
            return (self.helper_block(spec, entry, None, self.document.place("helpers")),)
        blocks = tuple(
            self.helper_block(spec, source, Time(time), self.document.place("helpers", time))
            for time, source in entry.items()
        )
        for first, second in itertools.combinations(blocks, 2):
            for name, definition in second.definitions.items():
                if first.defines(name) and second.defines(name):
                    place = second.place_of(definition.node.lineno)
                    raise place.error(f"{name!r} is also defined under {first.time}; rename one")
        return blocks

    def helper_block(self, spec: Spec, source: str, time: Time | None, place: Place) -> HelperBlock:
        if place.file == spec.place.file:
            module, origin = f"_{spec.module}", spec.origin
        else:
            module, origin = _module_name(place.file.stem), place.file.name
        block = HelperBlock(source, place, time, module, origin)
        try:
            compile(source, "helpers", "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            line = getattr(error, "lineno", None) or 0
            reason = getattr(error, "msg", error)
            raise block.place_of(line).error(f"invalid Python: {reason}") from None
        return block

    def optional(self, *keys: str | int) -> Expression | None:
        section = self.data
        for key in keys[:-1]:
            section = section[key]
        return self.expression(*keys) if keys[-1] in section else None

    def expression(self, *keys: str | int, inside: tuple[str, ...] = ()) -> Expression:
        text = self.data
        for key in keys:
            text = text[key]
        place = self.document.place(*keys)
        try:
            tree = ast.parse(f"({text}\n)", mode="eval").body
        except (SyntaxError, ValueError) as error:
            raise place.error(f"invalid Python: {getattr(error, 'msg', error)}") from None
        if isinstance(tree, ast.Constant) and tree.value is ...:
            raise place.error("replace the ellipsis by the rule")
        parser = self

        class Substitute(ast.NodeTransformer):
            def visit_Name(self, node: ast.Name) -> ast.expr:
                if node.id not in parser.data.get("let", ()):
                    node.place = place  # type: ignore[attr-defined]
                    return node
                if node.id in inside:
                    raise place.error(f"{node.id!r} is defined in terms of itself")
                tree = parser.expression("let", node.id, inside=(*inside, node.id)).tree
                tree.let = node.id  # type: ignore[attr-defined]
                return tree

        return Expression(Substitute().visit(tree), place)
