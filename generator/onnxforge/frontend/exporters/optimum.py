"""optimum, which merges a decoder's two graphs into the branches of one If."""

from __future__ import annotations

import re
from collections.abc import Collection

from onnxforge.core.graph import Graph, Value

_MERGED = re.compile(r"_merged_\d+(?=(_[a-z_]+)?\Z)")
"""A quantizer may have added a suffix of its own."""


def restore_names(graph: Graph, defaults: Collection[Value]) -> None:
    """A weight that both graphs have is stored once, as `fc.weight_merged_0`."""
    inner = (each for node in graph.nodes for branch in node.graphs for each in branch.nodes)
    for value in (value for node in inner for value in node.inputs):
        if value is not None and value.is_stored and value not in defaults:
            value.name = _MERGED.sub("", value.name)
