"""The path in the module tree that names suggest for each layer, stored tensor and statement."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from onnxforge.analysis.roles import is_anonymous
from onnxforge.core.graph import Value
from onnxforge.core.tensor_name import Path, identifier, name_path, snake_case
from onnxforge.lower.program import (
    For,
    Layer,
    Statement,
    head_of,
    referent_of,
    simple_statements,
)

MAX_DEPTH = 12
_WEIGHT_WORD = re.compile(r"weights?|kernel|bias|gamma|beta|[wb](_\d+)?|(weight|bias)_\w+", re.I)

Member = Layer | Value


@dataclass
class Placement:
    members: dict[Member, Path] = field(default_factory=dict)
    statements: dict[Statement, Path] = field(default_factory=dict)
    """The module whose `forward` a statement belongs in."""
    class_names: dict[Path, str] = field(default_factory=dict)
    functions: set[Path] = field(default_factory=set)
    """The calls of local functions, which are modules even if they own nothing."""


def members_of(statement: Statement) -> list[Member]:
    referents = (
        referent_of(name) for part in simple_statements([statement]) for name in part.names
    )
    return list(dict.fromkeys(item for item in referents if isinstance(item, Layer | Value)))


def is_index(word: str) -> bool:
    return word.isdecimal()


def place(body: Sequence[Statement]) -> Placement:
    placement = Placement()
    scopes = {statement: _scope(statement) for statement in body}
    shared = _shared_prefix(body)
    for statement in body:
        scope = scopes[statement]
        scopes[statement] = scope = scope and _cleaned(scope[shared:])
        for node in head_of(statement).nodes:
            named = {**node.provenance.class_names, **node.provenance.calls}.items()
            placement.functions.update(map(_cleaned, node.provenance.calls))
            placement.class_names |= {_cleaned(path): name for path, name in named}
        for member in members_of(statement):
            if isinstance(member, Layer):
                placement.members.setdefault(member, _layer_path(member, shared))
            else:
                placement.members.setdefault(member, _tensor_path(member, scope))
    paths = [p for m, p in placement.members.items() if isinstance(m, Layer) or m.is_weight]
    paths += [(*path, "") for path in placement.functions]
    lists = {path[:end] for path in paths for end in range(len(path)) if is_index(path[end])}
    modules = {path[:end] for path in paths for end in range(len(path))} - lists
    wanted = [_statement_scope(s, scopes[s], placement) for s in body]
    for statement, scope in zip(body, _filled(body, wanted), strict=True):
        prefixes = (scope[:end] for end in range(len(scope), 0, -1))
        placement.statements[statement] = next((p for p in prefixes if p in modules), ())
    return placement


def _scope(statement: Statement) -> Path | None:
    nodes = head_of(statement).nodes
    scope = nodes[-1].provenance.scope if nodes else None
    return scope and _cleaned(scope)


def _shared_prefix(body: Sequence[Statement]) -> int:
    """How many scopes wrap the whole graph, as TensorFlow's do, without being part of any key."""
    nodes = [node for s in body if members_of(s) for node in head_of(s).nodes if _scope(s)]
    origins = [node.provenance for statement in body for node in head_of(statement).nodes]
    if any(n.name.startswith("/") for n in nodes) or any(o.class_names or o.calls for o in origins):
        return 0
    scopes = [_cleaned(node.provenance.scope or ()) for node in nodes]
    count = len(common_prefix(scope[:-1] for scope in scopes))
    while count and any(is_index(scope[count]) for scope in scopes):
        count -= 1
    return count


def _cleaned(path: Path) -> Path:
    words = [w if re.fullmatch(r"0|[1-9][0-9]{0,5}", w) else identifier(w, "item") for w in path]
    if words and is_index(words[0]):
        words.insert(0, "layers")
    return (*words[: MAX_DEPTH - 1], *words[MAX_DEPTH - 1 :][-1:])


def _layer_path(layer: Layer, shared: int) -> Path:
    """The names of its weights give the keys, unless they belong to a twin that it is tied to."""
    assert layer.node is not None
    if not layer.is_module:
        return (*_cleaned(_cleaned(layer.node.provenance.scope or ())[shared:]), kind_of(layer))
    scope = _cleaned(_cleaned(layer.node.provenance.scope or ())[shared:])
    # A convolution with a norm folded into it has the scope of that norm.
    is_folded = layer.node.provenance.class_name.startswith("BatchNorm")
    for value in layer.state.values():
        path = name_path(value.name)
        if len(path) > 1 and not is_anonymous(value.name) and _WEIGHT_WORD.fullmatch(path[-1]):
            path = _cleaned(path[:-1])
            if not scope or path[: len(scope)] == scope or (is_folded and path[:-1] == scope[:-1]):
                return path
    if scope:
        return scope
    for value in layer.state.values():
        if match := re.fullmatch(r"(\w+?)_(weights?|kernel|bias|[wb])", value.name, re.I):
            return (identifier(match[1], "layer"),)
    if re.fullmatch(r"[a-z]+(_[a-z]+)*_?\d*", layer.node.name):
        return (identifier(layer.node.name, "layer"),)
    return (kind_of(layer),)


def kind_of(member: Member) -> str:
    """A name that says only what a member is."""
    if isinstance(member, Value):
        return "weight" if member.is_weight else "constant"
    name = re.match(r"(?:\w+\.)?(\w*?)(?:[123]d)?\b", ast.unparse(member.constructor))
    return identifier(snake_case(name[1].replace("ReLU", "relu")) if name else "", "layer")


def _tensor_path(value: Value, scope: Path | None) -> Path:
    path = () if is_anonymous(value.name) else _cleaned(name_path(value.name))
    if not path:
        return (*(scope or ()), kind_of(value))
    # Paddle's `block.w_0` is one tensor of an operator, and no module of its own.
    if is_index(path[-1]) or re.fullmatch(r"[wb]_\d+", path[-1]):
        return (*path[:-2], identifier("_".join(path[-2:]), kind_of(value)))
    return path


def _statement_scope(statement: Statement, scope: Path | None, placement: Placement) -> Path | None:
    members = members_of(statement)
    layers: list[Member] = [member for member in members if isinstance(member, Layer)]
    if not layers and scope is not None:
        return scope
    owned = layers or [m for m in members if isinstance(m, Value) and m.is_weight]
    return common_prefix(placement.members[member][:-1] for member in owned) if owned else None


def _filled(body: Sequence[Statement], scopes: list[Path | None]) -> list[Path]:
    """A statement that no name places goes between its neighbours."""
    following: list[Path] = [()] * (len(body) + 1)
    for index in reversed(range(len(body))):
        following[index] = following[index + 1] if (scope := scopes[index]) is None else scope
    filled: list[Path] = []
    known: Path = ()
    for statement, scope, after in zip(body, scopes, following, strict=False):
        head = head_of(statement)
        if scope is not None:
            known = scope
        elif head.returns or not (head.targets or head.nodes) or head.is_context:
            scope = ()
        elif head.size_axis is not None:
            scope = filled[-1] if filled else ()
        else:
            scope = common_prefix([known, after]) if head.nodes else after
        filled.append(scope)
    waiting = None
    for index, statement in enumerate(body):
        if waiting is None and head_of(statement).starts_loop:
            waiting = index
        elif waiting is not None and isinstance(statement, For):
            filled[waiting:index], waiting = [filled[index]] * (index - waiting), None
    return filled


def common_prefix(paths: Iterable[Path]) -> Path:
    prefix = []
    for words in zip(*paths, strict=False):
        if len(set(words)) > 1:
            break
        prefix.append(words[0])
    return tuple(prefix)
