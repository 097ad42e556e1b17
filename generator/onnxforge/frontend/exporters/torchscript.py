"""torch's older exporter, which names nodes as in `/encoder/layer.0/output/Add`."""

from __future__ import annotations

import itertools
import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

from onnxforge.core.graph import Evidence, Graph, Node, Value
from onnxforge.core.tensor_name import Path, is_index, prefixes
from onnxforge.core.watching import glancing
from onnxforge.frontend.exporters.names import UNNAMED_LIST, is_own_name, is_state_key, layer_of

_SCOPED = re.compile(r"(\w+__)?/")
"""A program that merges models may have put a prefix before the name."""
_REPEATED = re.compile(r"(.+)_\d+")
_VERSIONED = re.compile(r"([a-z_]+)\.\d+")
_CONSTANT = re.compile(r".*/Constant(_\d+)?_output_0")


def wrote(graph: Graph) -> bool:
    return any(_SCOPED.match(node.name) for node in graph.walk())


def has_folded_norm(node: Node) -> bool:
    """It renames the weights of a convolution that it folds a norm into."""
    return any(v is not None and v.name.startswith("onnx::Conv_") for v in node.inputs)


def note_evidence(graph: Graph) -> None:
    """It writes `state_dict`, and what it folds from that, as initializers, and the rest as nodes.

    A simplifier makes initializers of those nodes too, but leaves their names.
    """
    operands = {value for node in graph.walk() for value in node.inputs if value is not None}
    floats = [value for value in operands if value.is_stored and value.dtype.is_trainable]
    state = [v for v in floats if is_own_name(v.name) or v.name.startswith("onnx::")]
    for value in state:
        value.evidence = Evidence.STATE
    # A frozen script has no state, and its weights among the constants.
    for value in operands if state else ():
        if _CONSTANT.fullmatch(value.name):
            value.evidence = Evidence.CONSTANT


def separate_merged_weights(graph: Graph, defaults: Collection[Value]) -> None:
    """Of equal weights it stores one, and gives the others their keys through Identity nodes.

    A tied weight has one name only, so these were apart in the original. A folded weight gets a new
    name for each call. It was apart if it is untrained, or if layers were copied from one.
    """
    aliases: dict[Value, Value] = {}
    for node in graph.walk():
        match node.key, node.inputs, node.outputs:
            case ("", "Identity"), [Value(is_stored=True) as stored], [alias]:
                if stored not in defaults:
                    aliases[alias] = stored
    has_twins = any(
        is_state_key(alias.name) and stored.evidence is Evidence.STATE and not _is_untrained(stored)
        for alias, stored in aliases.items()
    )
    copies = {
        alias: replace(stored, name=alias.name)
        for alias, stored in aliases.items()
        if is_state_key(alias.name) or _is_untrained(stored)
    }
    # The second call of `linear` is `linear_1`, and still has the first one's weight.
    by_module: dict[tuple[Value, Path], Value] = {}
    for node in graph.walk() if copies or has_twins else ():
        module = tuple(_REPEATED.sub(r"\1", word) for word in node.provenance.scope or ())
        for index, value in enumerate(node.inputs):
            if value in copies:
                node.inputs[index] = copies[value]
            elif value and has_twins and module:
                stored = aliases.get(value, value)
                if stored.name.startswith("onnx::") and stored.evidence is Evidence.STATE:
                    own = stored if value is stored else replace(stored, name=value.name)
                    node.inputs[index] = by_module.setdefault((stored, module), own)


def name_weights_after_biases(graph: Graph, defaults: Collection[Value]) -> None:
    """The transposed matrix before the sum with `in_proj_bias` was `in_proj_weight`."""
    for node in graph.walk():
        operands = node.inputs if node.key == ("", "Add") else ()
        for bias, product in itertools.permutations(operands, 2):
            maker = product and product.producer
            if not (bias and maker and maker.key == ("", "MatMul") and bias.name.endswith("_bias")):
                continue
            weight = maker.inputs[-1]
            is_folded = weight and weight.is_stored and weight.name.startswith("onnx::MatMul")
            if weight and is_folded and weight not in defaults and bias.evidence is Evidence.STATE:
                weight.name = weight.made_from = bias.name.removesuffix("bias") + "weight"


def name_loop_variables(graph: Graph) -> None:
    """A script's variable `hidden` is `hidden.12` at the start of a loop's body."""
    for body in (inner for node in graph.walk() for inner in node.graphs):
        for value in body.inputs:
            if variable := _VERSIONED.fullmatch(value.name):
                value.name = variable[1]


@glancing()
def _is_untrained(value: Value) -> bool:
    is_state = value.evidence is Evidence.STATE and bool(value.fixed_size)
    return is_state and bool((value.array == value.array.flat[0]).all())


def mend_scopes(graph: Graph) -> None:
    """Make the scopes agree with the keys.

    A scope leaves out each module whose `forward` did not run. And the second call of `norm` is
    `norm_1`, which a module may also be named.
    """
    _forget_coarse_scopes(graph)
    nodes = [node for node in graph.walk() if node.provenance.scope]
    _tell_items_apart(nodes)
    weights = _keys_by_scope(nodes)
    full_paths = _full_paths(weights)
    scopes = {node.provenance.scope or () for node in nodes}
    keyed = {path for names in weights.values() for n in names for path in prefixes(layer_of(n))}
    mended = {scope: _mended(scope, scopes, keyed, full_paths) for scope in scopes}
    for node in nodes:
        node.provenance = replace(node.provenance, scope=mended[node.provenance.scope or ()])


def _forget_coarse_scopes(graph: Graph) -> None:
    """A script may give all the nodes of a module one scope, whatever modules are inside it.

    Where the keys show those, they and the flow of the data place the nodes better.
    """
    nodes = [node for node in graph.nodes if node.provenance.scope is not None]
    scopes = {node.provenance.scope or () for node in nodes}
    outer = {scope[:length] for scope in scopes for length in range(len(scope))}
    coarse = set()
    for scope, names in _keys_by_scope(nodes).items():
        owners = set(map(layer_of, names))
        is_short = any(_is_cut_short(scope, owner) for owner in owners)
        if len(owners) > 1 and is_short and scope not in outer:
            coarse.add(scope)
    for node in nodes:
        if node.provenance.scope in coarse:
            node.provenance = replace(node.provenance, scope=None)
    for node in graph.nodes:
        for inner in node.graphs:
            _forget_coarse_scopes(inner)


def _is_cut_short(scope: Path, owner: Path) -> bool:
    """Whether a layer lies inside a scope, but is no direct member of the module of that path."""
    return (
        len(owner) > 1 and owner[:-1] != scope and bool(_ends_within((*scope, *owner[-1:]), owner))
    )


def _keys_by_scope(nodes: list[Node]) -> dict[Path, set[str]]:
    weights: dict[Path, set[str]] = defaultdict(set)
    for node in nodes:
        names = (value.name for value in node.inputs if value is not None and value.is_stored)
        for name in filter(is_state_key, names):
            weights[node.provenance.scope or ()].add(name)
    return weights


def _tell_items_apart(nodes: list[Node]) -> None:
    """Items that are run as `layer.forward(x)` leave no scope, so that their insides share one.

    A node without a key then belongs to the item of the last one that had a key.
    """
    paths: dict[Path, dict[Path, Path]] = {}
    meanings: dict[Path, set[Path]] = defaultdict(set)
    for scope, names in _keys_by_scope(nodes).items():
        owner = min(map(layer_of, names))
        if owner[-1:] in (scope[-1:], _first_call(scope)[-1:]):
            ends = enumerate(_ends_within(scope, owner), start=1)
            paths[scope] = {scope[:length]: owner[:end] for length, end in ends}
            for part, path in paths[scope].items():
                meanings[part].add(path)
    shared = {part for part, found in meanings.items() if len(found) > 1}
    latest: dict[Path, Path] = {}
    for node in nodes if shared else ():
        scope = node.provenance.scope or ()
        if not shared.isdisjoint(prefixes(scope)):
            latest |= paths.get(scope, {})
            own = scope if scope in paths or scope in shared else _first_call(scope)
            node.provenance = replace(node.provenance, scope=_completed(own, latest))


def _first_call(scope: Path) -> Path:
    return (*scope[:-1], _REPEATED.sub(r"\1", scope[-1]))


def _full_paths(weights: dict[Path, set[str]]) -> dict[Path, Path]:
    """For each scope, the path that the keys of the layers inside it give."""
    paths: dict[Path, Path] = {}
    for scope, names in weights.items():
        for owner in sorted(map(layer_of, names)):
            if owner[-1:] == scope[-1:] and (ends := _ends_within(scope, owner)):
                for length, end in enumerate(ends, start=1):
                    paths.setdefault(scope[:length], owner[:end])
    return paths


def _ends_within(scope: Path, owner: Path) -> list[int]:
    """Where each word of the scope ends in `owner`. Empty unless all are there, in order."""
    ends = [0]
    # A script names an item by its number alone, and `module_path` has guessed the list's name.
    is_guess = scope[0] == UNNAMED_LIST and scope[0] not in owner and is_index("".join(scope[1:2]))
    for word in scope[is_guess:-1]:
        if word not in owner[ends[-1] : -1]:
            return []
        ends.append(owner.index(word, ends[-1]) + 1)
    if is_guess:
        item = ends[1] if len(ends) > 1 else len(owner)
        ends.insert(1, item - 1)
    return [*ends[1:], len(owner)]


def _mended(scope: Path, scopes: set[Path], keyed: set[Path], full_paths: dict[Path, Path]) -> Path:
    path = _completed(scope, full_paths)
    repeated = _REPEATED.fullmatch(scope[-1].removeprefix("item_"))
    if repeated and path not in keyed and (first := (*scope[:-1], repeated[1])) in scopes:
        first = _completed(first, full_paths)
        # Without a key on either side, the two may as well be layers whose weights were renamed.
        if first in keyed:
            return first
    return path


def _completed(scope: Path, full_paths: dict[Path, Path]) -> Path:
    for length in range(len(scope), 0, -1):
        if scope[:length] in full_paths:
            return (*full_paths[scope[:length]], *scope[length:])
    return scope
