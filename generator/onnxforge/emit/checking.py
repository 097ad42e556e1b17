"""The last checks of source before it is written."""

from __future__ import annotations

import builtins
import symtable
from collections.abc import Collection
from functools import lru_cache

from onnxforge.core.definitions import globals_read
from onnxforge.core.errors import UnsupportedError, listing
from onnxforge.core.graph import Graph
from onnxforge.core.kinds import qualified_name
from onnxforge.frontend.registry import Registry
from onnxforge.rules.operator import first_applicable


@lru_cache(maxsize=64)
def check_source(name: str, source: str) -> None:
    """It must compile, and define each name that it reads. A user's spec can break either."""
    try:
        compile(source, name, "exec", dont_inherit=True)
        table = symtable.symtable(source, name, "exec")
    except SyntaxError as error:
        line = (error.text or "").strip()
        raise UnsupportedError(f"{name} would not compile: {error.msg}, in `{line}`") from None
    defined = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_local()}
    if undefined := sorted({*globals_read(table)} - defined - {*dir(builtins), "__file__"}):
        raise UnsupportedError(f"{name} would use names that it lacks: {listing(undefined)}")


def check_users_rules(
    graph: Graph, registry: Registry, fired: Collection[str], kernels: str
) -> None:
    """Try each node that a user's spec lowered. Only such a node makes a conversion load torch."""
    nodes = [node for node in graph.walk() if not (registry.is_built_in(node.key) or node.fault)]
    if not nodes:
        return
    from onnxforge.rules.trying import Trials

    trials = Trials(kernels)
    for node in nodes:
        operator, name = registry.bind(node), qualified_name(*node.key)
        index, lowering = first_applicable(operator.torch_rules, operator)
        if f"{name}.torch[{index}]" in fired:
            trials.run(operator, lowering)
