"""What the model's own names, and those in the specs, suggest for variables."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from onnxforge.core.graph import Value
from onnxforge.core.symbolic import Symbolic
from onnxforge.core.tensor_name import identifier, snake_case
from onnxforge.lower.expressions import Expression
from onnxforge.lower.program import Branch, Statement, Variable
from onnxforge.rules.operator import Operator

_WORDS = re.compile(r"[a-z]+(_[a-z]+){0,2}")
_TELLING = re.compile(r"(?!(in|out)(put)?s?(_|$))[a-z]{3,}(_([a-z]+|\d+))*")
_SHORTER = {
    "batch_size": "batch", "sequence_length": "length", "seq_length": "length", "seq_len": "length",
    "past_sequence_length": "past_length", "total_sequence_length": "total_length",
}  # fmt: skip
_MAX_HINT = 20
_ROLES = {
    "query",
    "key",
    "value",
    "mask",
    "cos",
    "sin",
    "bias",
    "indices",
    "updates",
    "grid",
    "last_positions",
}
"""The names of a spec's inputs that say what a tensor is, where `X` and `data` do not."""


def value_hint(value: Value) -> str:
    """A value's own name, if a person chose it. Exporters use numbers and operators' names."""
    is_chosen = _WORDS.fullmatch(value.name) and len(value.name) <= _MAX_HINT
    # torch's exporter names a value after its operator, and a node `node_` and the like.
    is_automatic = value.producer is None or value.producer.name.startswith("node_")
    is_automatic &= value.producer is not None or value.is_stored
    return identifier(value.name, "") if is_chosen and not is_automatic else ""


def size_hint(size: Symbolic) -> str:
    name = snake_case(size.label or "")
    return identifier(name, "") if _WORDS.fullmatch(name) and len(name) <= _MAX_HINT else ""


def short_size_hint(size: Symbolic) -> str:
    return _SHORTER.get(name := size_hint(size), name)


def name_after_interface(variable: Expression, name: str, body: Sequence[Statement]) -> None:
    """The result of a branch passes the name on to what each block sets it to."""
    word = identifier(name, "")
    if not isinstance(variable, Variable) or variable.outer_name or not _TELLING.fullmatch(word):
        return
    if variable.is_state and variable.hint:
        return  # The loop's body has named it already.
    variable.outer_name = word
    for branch in body:
        if isinstance(branch, Branch) and variable in branch.targets:
            for block in branch.blocks:
                source = block[-1].value.parts[branch.targets.index(variable)]
                name_after_interface(source, name, block)


def hint_at_operands(operator: Operator, tensors: Mapping[Value, Expression]) -> None:
    """What attention takes is a query, a key and a value, as its spec says."""
    for index, value in enumerate(operator.node.inputs):
        variable = tensors.get(value) if value else None
        role = operator.version.input_at(index).name.removesuffix("_cache")
        role = "last_positions" if role == "seqlens_k" else role
        if isinstance(variable, Variable) and role in _ROLES:
            variable.hint, variable.is_role = variable.hint or role, True
