"""Where in the original model a node came from, as far as its exporter says."""

from __future__ import annotations

import re
from collections.abc import Mapping

import onnx

from onnxforge.core.graph import Provenance
from onnxforge.core.tensor_name import Path, name_path

_SCOPES = "pkg.torch.onnx.name_scopes"
_CLASSES = "pkg.torch.onnx.class_hierarchy"


def provenance_of(
    proto: onnx.NodeProto, name: str, prefix: str, calls: Mapping[Path, str]
) -> Provenance:
    """`name` is the node's, with the `prefix` of the function calls that it was inlined from."""
    metadata = {entry.key: entry.value for entry in proto.metadata_props}
    if isinstance(metadata.get(_SCOPES), str) and not prefix:
        # Both are Python lists of strings, which end with the operator itself.
        scopes = [name_path(scope) for scope in _strings(metadata[_SCOPES])[:-1]]
        classes = [text.rpartition(".")[2] for text in _strings(str(metadata.get(_CLASSES, "")))]
        return Provenance(scopes[-1] if scopes else (), dict(zip(scopes, classes, strict=False)))
    text = name or prefix
    return Provenance(name_path(text.rpartition("/")[0]) if "/" in text else None, calls=calls)


def _strings(text: str) -> list[str]:
    return re.findall(r"'([^']*)'", text)
