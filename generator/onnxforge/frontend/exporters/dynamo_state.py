"""What torch's default exporter notes of the original's parameters and buffers.

The graph lists them all. A tensor that its optimizer folded lists everything that went into it,
and each node has the text of the call that it came from.
"""

from __future__ import annotations

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import onnx

from onnxforge.core.graph import Evidence, Graph, Node, Value
from onnxforge.core.stored import FileLoad
from onnxforge.core.tensor_name import Path, is_within
from onnxforge.core.watching import glancing
from onnxforge.frontend.declarations import text_of
from onnxforge.frontend.exporters.names import is_made_up, is_state_key, is_weight_name, tensor_key

_SIGNATURE = "pkg.torch.export.ExportedProgram.graph_signature"
_FOLDED_FROM = "pkg.onnxscript.optimizer.folded_from"
_ENTRY = re.compile(r"^(\w+): (PARAMETER|BUFFER|CONSTANT_TENSOR) target='(.+?)'", re.MULTILINE)
_WRITTEN = re.compile(r"val_\d+|scalar_tensor\w*|.*lifted_tensor_\d+")
_ARITHMETIC = re.compile(
    r"(add|r?sub|mul|div|neg|exp|log|pow|r?sqrt|reciprocal|abs|clamp|relu|sigmoid|tanh|softplus"
    r"|_?softmax|index|upsample_[a-z0-9]+)(_\d+)?"
)
"""A folded tensor is named after the function that gave it."""
_LARGEST_MERGED = 1024
"""The exporter keeps one of any equal initializers up to this size."""

Lost = dict[Path, list[str]]
"""The keys that no tensor of the file stands for, by module."""


@dataclass(frozen=True)
class Declarations:
    parameters: Mapping[str, str] = field(default_factory=dict)
    """The key of each, by its name in the text of a call."""
    buffers: Collection[str] = ()
    sources: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """All that each folded tensor was computed from."""


def read_declarations(proto: onnx.GraphProto) -> Declarations:
    entries = _ENTRY.findall(_note(proto.metadata_props, _SIGNATURE))
    folded = {
        text_of(info.name): re.findall(r"'([^']*)'", note)
        for info in _value_infos(proto)
        if (note := _note(info.metadata_props, _FOLDED_FROM))
    }
    parameters = {name: key for name, kind, key in entries if kind == "PARAMETER"}
    buffers = {key for _, kind, key in entries if kind != "PARAMETER"}
    return Declarations(parameters, {key for key in buffers if not _WRITTEN.fullmatch(key)}, folded)


def _value_infos(proto: onnx.GraphProto) -> Iterator[onnx.ValueInfoProto]:
    yield from proto.value_info
    for node in proto.node:
        for attribute in node.attribute:
            if attribute.HasField("g"):
                yield from _value_infos(attribute.g)


def _note(entries: Iterable[onnx.StringStringEntryProto], key: str) -> str:
    return next((text_of(entry.value) for entry in entries if entry.key == key), "")


def note_evidence(graph: Graph, declared: Declarations, defaults: Collection[Value]) -> None:
    """Mark the stored tensors, and give a folded one the key of the tensor that it came from."""
    keys = set(declared.parameters.values())
    state = {*keys, *declared.buffers}
    values = _stored_floats(graph)
    origins = {
        value: [name for name in declared.sources.get(value.name, [value.name]) if name in state]
        for value in values
    }
    for value in values:
        sources = declared.sources.get(value.name)
        if learned := [key for key in origins[value] if key in keys]:
            is_derived = any(map(_ARITHMETIC.fullmatch, (value.name, *sources) if sources else ()))
            value.evidence = Evidence.DERIVED if is_derived else Evidence.PARAMETER
            origins[value] = learned
        elif value.name in declared.buffers:
            value.evidence = Evidence.BUFFER
        elif _is_constant(value, sources, state) and declared.sources:
            value.evidence = Evidence.CONSTANT
    claims = Counter(key for found in origins.values() for key in found)
    parts: dict[str, Iterator[int]] = defaultdict(itertools.count)
    for value, found in origins.items():
        if not found or value.name in state or value in defaults:
            continue
        key, is_alone = found[0], len(found) == 1 and claims[found[0]] == 1
        if not value.evidence.is_learned:
            if is_alone and value.fixed_size != 1:
                value.name, value.evidence = key, Evidence.BUFFER
        elif len(found) > 1:
            value.name = f"onnx::{value.name}"
        else:
            value.made_from = key
            value.name = key if is_alone else f"{key}_{next(parts[key])}"


def _stored_floats(graph: Graph) -> list[Value]:
    operands = dict.fromkeys(value for node in graph.walk() for value in node.inputs)
    return [value for value in operands if value and value.is_stored and value.dtype.is_trainable]


def _is_constant(value: Value, sources: Sequence[str] | None, state: Collection[str]) -> bool:
    """A weight that a fusion made, as of a batch norm, is named after a key but is none."""
    if sources is None:
        is_weight = is_state_key(value.name) or is_weight_name(value.name)
        return bool(_WRITTEN.fullmatch(value.name)) or (value.fixed_size == 1 and not is_weight)
    return not any(
        is_state_key(each) and each not in state and not _WRITTEN.fullmatch(each)
        for each in sources
    )


def separate_merged_weights(
    graph: Graph, declared: Declarations, defaults: Collection[Value]
) -> None:
    """Give each node its own copy of a tensor that was merged with an equal, untrained one.

    Equal random numbers are a sign of a tie, unless the call names another parameter, as in layers
    that were copied from one. A tensor of ones or of zeros is no such sign.
    """
    readers: dict[Value, list[tuple[Node, int]]] = defaultdict(list)
    for node in graph.walk():
        # The call of a loop names the parameters of its body, and none of them is its state.
        is_placed = node.provenance.class_names and not node.graphs
        for index, value in enumerate(node.inputs if is_placed else ()):
            if value is not None and value.is_stored:
                readers[value].append((node, index))
    stored = _stored_floats(graph)
    present = {name for value in stored for name in (value.name, value.made_from)}
    present.update(*(declared.sources.get(v.name.removeprefix("onnx::"), ()) for v in stored))
    lost: Lost = defaultdict(list)
    for key in declared.parameters.values():
        if key not in present:
            lost[tensor_key(key)[:-1]].append(key)
    for value, uses in readers.items():
        if len(uses) < 2 or value in defaults or not value.dtype.is_trainable:
            continue
        find_name = _name_for if _is_untrained(value) else _name_of_twin
        copies = {value.name: value}
        for node, index in uses:
            name = find_name(value, node, declared, lost)
            if name not in copies:
                evidence = Evidence.CONSTANT if is_made_up(name) else Evidence.PARAMETER
                copies[name] = replace(value, name=name, evidence=evidence, made_from="")
            node.inputs[index] = copies[name]
            if copies[name].evidence is Evidence.CONSTANT and isinstance(value.load, FileLoad):
                value.load.is_also_fixed = True


@glancing()
def _is_untrained(value: Value) -> bool:
    if not 0 < (value.fixed_size or 0) <= _LARGEST_MERGED:
        return False
    return bool((value.array == value.array.flat[0]).all())


def _passed(node: Node, declared: Declarations) -> list[str]:
    """The keys of the parameters in the call that a node came from."""
    operands = node.provenance.operands
    return [declared.parameters[name] for name in operands if name in declared.parameters]


def _name_of_twin(value: Value, node: Node, declared: Declarations, lost: Lost) -> str:
    keys = _passed(node, declared)
    if value.name in keys or not value.evidence.is_learned:
        return value.name
    leaf = value.name.rpartition(".")[2]
    twins = (key for key in keys if key.rpartition(".")[2] == leaf and key in lost[_owner(key)])
    return next(twins, value.name)


def _name_for(value: Value, node: Node, declared: Declarations, lost: Lost) -> str:
    """The key of what a node read before tensors were merged."""
    origin = node.provenance
    scope, is_constant = origin.scope or (), value.evidence is Evidence.CONSTANT
    if node.key[1] == "InstanceNormalization" and "group_norm" in origin.operands:
        # The weights of a GroupNorm come after it.
        return value.name if is_constant else f"onnx::{node.name}"
    keys = _passed(node, declared)
    if value.name in keys:
        return value.name
    has_key = value.evidence.is_learned or is_state_key(value.name)
    owner = _owner(value.name) if has_key and not is_constant else None
    is_fused = origin.class_name.startswith("BatchNorm") and "BatchNorm" not in node.key[1]
    is_at_home = owner is not None and (
        is_within(owner, scope)
        or is_within(scope, owner)
        or (is_fused and owner[:-1] == scope[:-1])
    )
    missing = [key for key in keys if key in lost[_owner(key)]]
    if value.fixed_size == 1 and len(node.inputs) != 2 and not value.evidence.is_learned:
        missing = []
    elif not keys and not is_at_home and (value.fixed_size != 1 or value.evidence.is_learned):
        # A parameter that was reshaped first is not among the operands.
        inside = (key for path in list(lost) if is_within(path, scope) for key in lost[path])
        leaf = f".{value.name.rpartition('.')[2]}"
        missing = lost[scope] or [key for key in inside if key.endswith(leaf)][:1]
    if missing and not is_fused:
        is_zero = not value.array.any()
        return max(missing, key=lambda key: key.endswith(("bias", "beta")) == is_zero)
    if owner is None or is_at_home or not scope or value.evidence is Evidence.BUFFER:
        return value.name
    return ".".join((*scope, tensor_key(value.name)[-1]))


def _owner(key: str) -> Path:
    return tensor_key(key)[:-1]
