"""Finding every node that has no spec, so that one error can list them all."""

from __future__ import annotations

import shlex
from collections import Counter
from functools import cache

import onnx

from onnxforge.core.access_path import AccessPath
from onnxforge.core.errors import ModelError, UnsupportedError
from onnxforge.core.graph import Graph, Node
from onnxforge.core.kinds import SEARCHES, qualified_name
from onnxforge.frontend.registry import Registry
from onnxforge.rules.control import Repeat
from onnxforge.rules.inference import blaming, check_form

KNOWN_OPSETS = {"": 29, "ai.onnx.ml": 5}
"""The newest opsets that the built-in specs were written against."""
MAX_NESTED_LOOPS = 20


def unsupported_nodes(graph: Graph, registry: Registry) -> list[tuple[str, Node]]:
    """Each node that cannot be converted, with the name to list it under."""
    found = []
    for node in graph.walk():
        name = qualified_name(*node.key)
        if node.key not in registry:
            found.append((name, node))
        elif node.opset and not _is_covered(registry, node.key, node.opset):
            found.append((f"{name} at opset {node.opset}", node))
    return found


def check_support(graph: Graph, registry: Registry, source: str = "") -> None:
    """`source` is the model's file, if it has one."""
    if found := unsupported_nodes(graph, registry):
        raise UnsupportedError(_listing(found, registry, source))
    for node in graph.walk():
        if not node.opset:
            message = f"{node} is of a domain for which the model imports no opset"
            raise ModelError(message, AccessPath().attribute("opset_import"))
        check_form(registry.signature(node.key), node)
    _check_nesting(graph, registry, MAX_NESTED_LOOPS)


def _check_nesting(graph: Graph, registry: Registry, room: int) -> None:
    for node in graph.nodes:
        if not node.graphs:
            continue
        with blaming(node):
            control = registry.bind(node).control_flow()
        if not isinstance(control, Repeat):
            for inner in node.graphs:
                _check_nesting(inner, registry, room)
        elif room:
            _check_nesting(control.body, registry, room - 1)
        else:
            message = f"loops nest deeper than {MAX_NESTED_LOOPS}, which is all that Python allows"
            raise UnsupportedError(f"{node} cannot be converted: {message}", node.path)


@cache
def _is_covered(registry: Registry, key: tuple[str, str], opset: int) -> bool:
    domain, name = key
    versions = registry.signature(key).versions
    if opset < versions[0]:
        return False
    if opset <= max(KNOWN_OPSETS.get(domain, opset), versions[-1]):
        return True
    # A newer opset may have changed the operator. Only a newer onnx can tell that it has not.
    if opset > newest_opset_of_onnx(domain):
        return False
    if not onnx.defs.has(name, opset, domain):
        return not registry.is_built_in(key)
    return onnx.defs.get_schema(name, opset, domain).since_version in versions


def newest_opset_of_onnx(domain: str) -> int:
    return onnx.defs.C.schema_version_map().get(domain, (1, 1))[1]


def _listing(found: list[tuple[str, Node]], registry: Registry, source: str) -> str:
    counts = Counter(name for name, _ in found)
    first = dict(reversed(found))
    plural = "s" * (len(counts) > 1)
    lines = [f"the model uses {len(counts)} unsupported operator{plural}:"]
    for name, count in sorted(counts.items(), key=lambda item: (-item[1], item[0])):
        shown = name if name.isprintable() else repr(name)
        lines.append(f"  {shown}: {count} node{'s' * (count > 1)}, first at {first[name].path}")
    if sum(node.key in SEARCHES for _, node in found) == 1:
        return "\n".join([*lines, "Only `convert` takes a search: it writes the graphs inside it."])
    domain, name = found[0][1].key
    for key in registry.operators:
        if key[1] == name and not registry.is_built_in(key):
            own = f"the domain {key[0]!r} from version {registry.signature(key).versions[0]} on"
            return "\n".join([*lines, f"Your spec {registry.spec_file(key)} is for {own}."])
    if (domain + name + source).isprintable():
        command = ["onnxforge", "new-op", name, *["--domain", domain] * bool(domain)]
        command += ["--from", source] * bool(source)
        lines.append(f"To describe one, run `{shlex.join(command)} --specs my_specs`.")
    return "\n".join(lines)
