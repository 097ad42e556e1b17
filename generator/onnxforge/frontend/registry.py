"""Where the stages find an operator's rules: the built-in specs, with a user's laid over them."""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from onnxforge.core.graph import Node
from onnxforge.core.kinds import OperatorKey
from onnxforge.rules.operator import Operator
from onnxforge.rules.signature import Signature

BUILT_IN = "onnxforge.generated"


class _Home(NamedTuple):
    package: str
    module: str
    title: str
    spec_file: str


class Registry:
    def __init__(self, *packages: str) -> None:
        """Each package is compiled specs. A later one overrides an earlier one."""
        self.packages = packages
        self._homes: dict[OperatorKey, _Home] = {
            key: _Home(package, *entry)
            for package in packages
            for key, entry in importlib.import_module(f"{package}.index").OPERATORS.items()
        }
        self._rules: dict[OperatorKey, type[Operator]] = {}
        self._members: dict[tuple[OperatorKey, str], Any] = {}

    def __contains__(self, key: OperatorKey) -> bool:
        return key in self._homes

    @property
    def operators(self) -> list[OperatorKey]:
        return sorted(self._homes)

    def is_built_in(self, key: OperatorKey) -> bool:
        return key in self._homes and self._homes[key].package == BUILT_IN

    def spec_file(self, key: OperatorKey) -> str:
        """Its path within its folder of specs."""
        return self._homes[key].spec_file

    def rules(self, key: OperatorKey) -> type[Operator]:
        if key not in self._rules:
            self._rules[key] = self._member(key, "operators", f"{self._homes[key].title}Rules")
        return self._rules[key]

    def signature(self, key: OperatorKey) -> Signature:
        return self.rules(key).signature

    def bind(self, node: Node) -> Operator:
        return self.rules(node.key)(node)

    def reference(self, key: OperatorKey) -> Callable[..., Any]:
        return self._member(key, "reference", key[1])

    def kernel(self, key: OperatorKey) -> Callable[..., Any]:
        return self._member(key, "kernels", key[1])

    def device_functions(self, key: OperatorKey) -> str:
        package, module, *_ = self._homes[key]
        text = (_root(package) / "cuda" / f"{module}.cuh").read_text(encoding="utf-8")
        return text.partition("\n")[2]

    @cached_property
    def kernel_folders(self) -> tuple[Path, ...]:
        """Where the source of the kernels that rules call lies."""
        packages = (importlib.import_module(f"{name}.library.kernels") for name in self.packages)
        # Imports take the first module of a name, but here a later definition wins.
        folders = (Path(folder) for package in packages for folder in reversed(package.__path__))
        return tuple(dict.fromkeys(folders))

    def _member(self, key: OperatorKey, product: str, name: str) -> Any:
        if (key, product) not in self._members:
            package, module, *_ = self._homes[key]
            home = importlib.import_module(f"{package}.{product}.{module}")
            self._members[key, product] = getattr(home, name)
        return self._members[key, product]


def _root(package: str) -> Path:
    return Path(next(iter(sys.modules[package].__path__)))


def load_registry(specs: str | os.PathLike[str] | None = None) -> Registry:
    if specs is None:
        return _registry(None)
    from onnxforge.compiler.user_specs import compiled_package

    return _registry(compiled_package(Path(specs)))


@cache
def _registry(package: Path | None) -> Registry:
    if package is None:
        return Registry(BUILT_IN)
    spec = importlib.util.spec_from_file_location(package.name, package / "__init__.py")
    assert spec is not None
    sys.modules[package.name] = importlib.util.module_from_spec(spec)
    return Registry(BUILT_IN, package.name)
