"""The place in the tree of modules that each layer and each stored tensor asks for."""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from onnxforge.core.graph import Evidence, Value
from onnxforge.core.tensor_name import Path, identifier, is_index, is_within, prefixes, snake_case
from onnxforge.frontend.exporters import names
from onnxforge.lower.expressions import Call
from onnxforge.lower.program import Layer, Statement, Stored, all_statements
from onnxforge.structure.fixed_data import buffer_word
from onnxforge.structure.operands import Operators, first_operators
from onnxforge.structure.tree import Member

Paths = dict[Member, Path]
"""One word alone asks for no module, and goes to whichever uses it."""


def members_of(statement: Statement) -> list[Member]:
    leaves = (leaf for leaf in statement.leaves if isinstance(leaf, Layer | Stored))
    return [leaf.value if isinstance(leaf, Stored) else leaf for leaf in leaves]


def wanted_paths(body: Sequence[Statement]) -> Paths:
    paths: Paths = {}
    by_scope_alone: list[Layer] = []
    operators = first_operators(body)
    for statement in all_statements(body):
        scope = statement.call.path if statement.call else ()
        for member in members_of(statement):
            if member in paths:
                continue
            if isinstance(member, Value):
                paths[member] = _tensor_path(member, scope, statement, operators.get(member))
            elif not member.is_module:
                paths[member] = (kind_of(member),)
            elif key := _layer_key(member):
                paths[member] = key
            elif member.node and member.node.provenance.scope:
                paths[member] = member.node.provenance.scope
                by_scope_alone.append(member)
            else:
                paths[member] = (*scope, _layer_name(member))
    _make_room(by_scope_alone, paths)
    _name_layer_scales(paths, operators)
    _keep_lists_pure(paths)
    return paths


def _layer_key(layer: Layer) -> Path:
    """The names of its weights give its key, unless they belong to a twin that it is tied to."""
    assert layer.node is not None
    scope = layer.node.provenance.scope
    # A convolution with a norm folded into it has the scope of that norm.
    is_folded = layer.node.provenance.class_name.startswith("BatchNorm")
    for value in layer.state.values():
        key = names.layer_of(value.name)
        if key and (not scope or is_within(key, scope) or (is_folded and key[:-1] == scope[:-1])):
            return key
    return ()


def _layer_name(layer: Layer) -> str:
    assert layer.node is not None
    by_weights = (names.flat_layer_of(value.name) for value in layer.state.values())
    by_node = names.layer_named_by_node(layer.node.name)
    # The weight of a model that is one layer has no name beyond `weight`.
    is_bare = any(value.name.lower() in ("w", "weight") for value in layer.state.values())
    return next(filter(None, by_weights), by_node or ("layer" if is_bare else kind_of(layer)))


def _make_room(layers: Iterable[Layer], paths: Paths) -> None:
    """A scope that has more than one layer is a module, and the layers are its members."""
    claims = Counter(path for member, path in paths.items() if isinstance(member, Layer))
    keyed = (path for member, path in paths.items() if _needs_its_path(member))
    owners = {owner for path in keyed for owner in prefixes(path[:-1])}
    for layer in layers:
        # The first of a stack of recurrent layers has the original's keys where it is.
        is_stacked = "weight_ih_l0" in layer.state
        if (claims[paths[layer]] > 1 and not is_stacked) or paths[layer] in owners:
            paths[layer] = (*paths[layer], kind_of(layer))


def _name_layer_scales(paths: Paths, operators: Operators) -> None:
    """A factor without a name is the `weight` of a norm, but not of a block that has layers."""
    layers = (path for member, path in paths.items() if isinstance(member, Layer))
    blocks = {owner for path in layers for owner in prefixes(path[:-1])}
    for value, operator in operators.items():
        path = paths[value]
        is_nameless = path[-1] == "weight" and not names.tensor_key(value.name)
        if operator is ast.Mult and is_nameless and path[:-1] in blocks:
            paths[value] = (*path[:-1], "scale")


def _keep_lists_pure(paths: Paths) -> None:
    """A tensor without a key stays out of a list, whose items would have to change theirs."""
    lists = {path[:-1] for each in paths.values() for path in prefixes(each) if is_index(path[-1])}
    for member, path in paths.items():
        if path[:-1] in lists and not _needs_its_path(member):
            paths[member] = path[-1:]


def _needs_its_path(member: Member) -> bool:
    return isinstance(member, Layer) or (member.is_weight and has_key(member))


def has_key(value: Value) -> bool:
    """Whether the file says in which module it is."""
    return not value.is_literal and (_is_saved(value) or names.is_state_key(value.name))


def _is_saved(value: Value) -> bool:
    """Whether it is known to have its name from the original's `state_dict`."""
    is_state = value.evidence.is_learned or value.evidence is Evidence.STATE
    return is_state and names.is_own_name(value.name)


def kind_of(member: Member) -> str:
    """A name that says only what a member is."""
    if isinstance(member, Value):
        return "weight" if member.is_weight else "constant"
    if not member.is_module:
        return "generator"
    name = re.sub(r"[123]d$", "", member.class_name.last if member.class_name else "")
    return identifier(snake_case(name.replace("ReLU", "relu")), "layer")


def _tensor_path(
    value: Value, scope: Path, statement: Statement, operator: type[ast.AST] | None
) -> Path:
    key = () if value.evidence is Evidence.CONSTANT else names.tensor_key(value.name)
    if value.is_weight and _is_saved(value) and names.is_item_key(value.name):
        return names.module_path(value.name)
    if key and names.is_state_key(value.name):
        return key
    if not value.is_weight:
        # What was folded has the name of a node's output, which differs from layer to layer.
        is_named = len(key) == 1 and not (scope and value.is_literal)
        return key if is_named else (buffer_word(value, operator),)
    if len(key) == 1:
        return key
    if key and names.is_weight_word(key[-1]):
        return (*scope, key[-1])
    if value.is_frozen:
        return (*scope, buffer_word(value, operator))
    return (*scope, _weight_word(value, statement, operator))


def _weight_word(value: Value, statement: Statement, operator: type[ast.AST] | None) -> str:
    """What a weight without a name does."""
    long_axes = sum(size != 1 for size in value.shape)
    function = statement.value.name if isinstance(statement.value, Call) else ""
    is_square = value.rank == 4 and value.shape[2] == value.shape[3] and long_axes == 3
    if is_square and (operator is ast.Add or "attention" in function):
        return "position_bias"
    if operator is ast.Add:
        return "position_embedding" if long_axes > 1 else "bias"
    return "embedding" if function in ("cat", "expand", "interpolate") else "weight"
