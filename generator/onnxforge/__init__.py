"""Turn an ONNX model into PyTorch source. The names in `__all__` are the public interface."""

from __future__ import annotations

import importlib
import pkgutil
from pathlib import Path
from typing import TYPE_CHECKING, Any

from onnxforge.core.garbage import without_collections

# In a checkout, `onnxforge.generated` lives in a second folder.
__path__ = pkgutil.extend_path(__path__, __name__)
# Modules that have moved are still found under their released names.
__path__.append(str(Path(__file__).with_name("released")))

if TYPE_CHECKING:
    from onnxforge import backend, strategies
    from onnxforge.api import convert, load
    from onnxforge.changes.fields import diff
    from onnxforge.core.access_path import AccessPath
    from onnxforge.core.errors import OnnxForgeError
    from onnxforge.core.kinds import Custom
    from onnxforge.generated.builder import Builder
    from onnxforge.generated.node_kind import NodeKind

__all__ = [
    "AccessPath",
    "Builder",
    "Custom",
    "NodeKind",
    "OnnxForgeError",
    "backend",
    "convert",
    "diff",
    "load",
    "strategies",
]

# Exports are lazy, so that `--help` and the spec compiler need neither onnx nor `generated/`.
_HOMES = {
    "AccessPath": "core.access_path",
    "Builder": "generated.builder",
    "Custom": "core.kinds",
    "NodeKind": "generated.node_kind",
    "OnnxForgeError": "core.errors",
    "convert": "api",
    "diff": "changes.fields",
    "load": "api",
}


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        with without_collections():
            return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
    if name in __all__:
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
