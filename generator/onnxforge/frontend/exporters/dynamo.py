"""torch's default exporter, which notes each node's modules and classes as metadata."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from onnxforge.core.graph import Provenance
from onnxforge.frontend.exporters.names import module_path

_SCOPES = "pkg.torch.onnx.name_scopes"
_CLASSES = "pkg.torch.onnx.class_hierarchy"
_NO_MODULE = "_empty_nn_module_stack"
_CALL = "pkg.torch.onnx.fx_node"
_OPERAND = re.compile(r"(?:aten\.|%(?=p_))(\w+)")


def provenance(metadata: Mapping[str, str]) -> Provenance | None:
    if _SCOPES not in metadata:
        return None
    # Both are Python lists of strings, which end with the operator itself.
    scopes = metadata[_SCOPES].rpartition(",")[0]
    classes = metadata.get(_CLASSES, "").rpartition(",")[0]
    operands = tuple(_OPERAND.findall(metadata.get(_CALL, "")))
    return replace(_provenance(scopes, classes), operands=operands)


@lru_cache(maxsize=256)
def _provenance(scopes: str, classes: str) -> Provenance:
    paths = [module_path(scope) for scope in _strings(scopes)]
    # In the body of a `torch.cond` or a loop, not even the model itself is listed.
    if _NO_MODULE in scopes or not paths:
        return Provenance()
    names = [text.rpartition(".")[2] for text in _strings(classes)]
    return Provenance(paths[-1], dict(zip(paths, names, strict=False)))


def _strings(text: str) -> list[str]:
    return re.findall(r"'([^']*)'", text)
