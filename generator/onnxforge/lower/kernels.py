"""What is known about the functions that rules call, read without importing torch."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import onnxforge.rules
from onnxforge.core.definitions import Definition, closure, top_level_definitions
from onnxforge.core.locations import builtin_specs
from onnxforge.lower.expressions import Attribute, Call, Expression, Name
from onnxforge.lower.templates import read_expression

_RUNTIME = [
    Path(onnxforge.rules.__file__).with_name(name)
    for name in ("runtime.py", "overriding.py", "caching.py")
]
_TOP_LEVEL_NAME = re.compile(r"^(?:def |class )?(\w+)", re.MULTILINE)


@dataclass(frozen=True)
class Parameters:
    positional: tuple[str, ...] = ()
    rest: str = ""
    """The name of `*args`."""
    defaults: Mapping[str, Expression] = field(default_factory=dict)
    sizes: frozenset[str] = frozenset()

    def names_in(self, call: Call) -> list[str]:
        """The parameter that each argument and keyword of a call goes to. Empty if unknown."""
        names = list(self.positional[: len(call.arguments)])
        names += [self.rest] * (len(call.arguments) - len(names))
        return names + [name or "" for name, _ in call.keywords]


class KernelLibrary:
    def __init__(self, folders: tuple[Path, ...]) -> None:
        own = (file for folder in folders for file in sorted(folder.glob("*.py")))
        # Parsing them all would take longer than converting a small model.
        self._names = {
            file: frozenset(_TOP_LEVEL_NAME.findall(file.read_text(encoding="utf-8")))
            for file in (*_RUNTIME, *own)
        }
        self._parameters = dict(_torch_signatures())

    def definitions(self, names: Iterable[str]) -> dict[str, Definition]:
        """The named ones and all that they mention, in their order. A later file's wins."""
        wanted = set(names)
        while True:
            files = [file for file, own in self._names.items() if not own.isdisjoint(wanted)]
            known = {name: each for file in files for name, each in _definitions(file).items()}
            found = closure(wanted, known)
            mentioned = {name for definition in found.values() for name in definition.mentions}
            if mentioned <= wanted:
                return found
            wanted |= mentioned

    def signature(self, function: Expression) -> Parameters:
        match function:
            case Attribute(name=method):
                other = self._parameters["Tensor.__getattr__"]
                return self._parameters.get(f"Tensor.{method}", other)
            case Name(dotted):
                if dotted not in self._parameters:
                    is_kernel = function.package == "ops"
                    own = self._kernel_signature(function.last) if is_kernel else Parameters()
                    self._parameters[dotted] = own
                return self._parameters[dotted]
        return Parameters()

    def _kernel_signature(self, name: str) -> Parameters:
        definition = self.definitions([name]).get(name)
        match definition.node if definition else None:
            case ast.FunctionDef() as function:
                return self._with_sizes(_parameters(function))
            case ast.ClassDef(body=body, bases=bases):
                for method in body:
                    if isinstance(method, ast.FunctionDef) and method.name == "__init__":
                        return self._with_sizes(_parameters(method))
                for base in map(read_expression, bases):
                    if isinstance(base, Name):
                        package = "nn" if "." in base.dotted else "ops"
                        return self.signature(Name(f"{package}.{base.last}"))
        return Parameters()

    def _with_sizes(self, kernel: Parameters) -> Parameters:
        return replace(kernel, sizes=self._parameters["ops.__getattr__"].sizes)


def _is_internal_import(node: ast.stmt) -> bool:
    if not isinstance(node, ast.ImportFrom):
        return False
    return node.level > 0 or (node.module or "").startswith(("onnxforge", "__"))


def _parameters(function: ast.FunctionDef) -> Parameters:
    arguments = function.args
    positional = [*arguments.posonlyargs, *arguments.args]
    with_defaults = [
        *zip(reversed(positional), reversed(arguments.defaults), strict=False),
        *zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True),
    ]
    everything = filter(None, [*positional, arguments.vararg, *arguments.kwonlyargs])
    return Parameters(
        tuple(argument.arg for argument in positional if argument.arg != "self"),
        arguments.vararg.arg if arguments.vararg else "",
        {a.arg: read_expression(default) for a, default in with_defaults if _is_plain(default)},
        frozenset(argument.arg for argument in everything if _is_size(argument)),
    )


def _is_plain(default: ast.expr | None) -> bool:
    return default is not None and not isinstance(default, ast.Lambda | ast.Call | ast.JoinedStr)


def _is_size(argument: ast.arg) -> bool:
    return isinstance(argument.annotation, ast.Name) and argument.annotation.id == "Size"


def _torch_signatures() -> Iterator[tuple[str, Parameters]]:
    for owner, definition in _definitions(builtin_specs() / "torch_signatures.pyi").items():
        functions = definition.node.body if isinstance(definition.node, ast.ClassDef) else []
        for function in functions:
            assert isinstance(function, ast.FunctionDef)
            for rank in "123":
                yield f"{owner}.{function.name.replace('Nd', f'{rank}d')}", _parameters(function)


@cache
def _definitions(file: Path) -> dict[str, Definition]:
    found = top_level_definitions(file.read_text(encoding="utf-8"))
    return {name: each for name, each in found.items() if not _is_internal_import(each.node)}


@cache
def kernel_library(folders: tuple[Path, ...]) -> KernelLibrary:
    return KernelLibrary(folders)
