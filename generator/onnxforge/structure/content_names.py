"""A name for a class whose place in the model says nothing, from what it computes."""

from __future__ import annotations

import ast
from collections import Counter

from onnxforge.lower.expressions import Call, Expression, Operation, find
from onnxforge.lower.program import all_statements
from onnxforge.structure.activations import MODULE_NAMES
from onnxforge.structure.tree import Module


def name_from_content(module: Module) -> str:
    """Empty if nothing stands out."""
    if (forward := module.methods.get("forward")) is None:
        return ""
    statements = list(all_statements(forward.body))
    calls = Counter(call.name for each in statements for call in find(Call, each.value))
    pools = sum(count for name, count in calls.items() if "pool" in name)
    activations = [parameter for parameter in forward.parameters if parameter.is_activation]
    is_last = module.parent is not None and module is [*module.parent.entries.values()][-1]
    sums = [each for each in statements if _is_sum(each.value)]
    if is_last and len(activations) > 1:
        return "Head"
    if any("att" in word for word in module.entries):
        return "AttentionBlock"
    if calls["cat"] and pools > 1:
        return "PyramidPooling"
    if calls["cat"]:
        return "SplitBlock" if calls["chunk"] or calls["split"] else "ConcatBlock"
    if activations and any(activations[0] in each.reads for each in sums):
        return "ResidualBlock"
    return ""


def name_from_work(module: Module) -> str:
    """Empty unless it is one of the two halves of a transformer's block."""
    statements = [
        each for method in module.methods.values() for each in all_statements(method.body)
    ]
    names = [call.name for each in statements for call in find(Call, each.value)]
    if any(name.endswith("attention") for name in names):
        return "Attention"
    steps = [name for name in names if name]
    is_plain = len(module.entries) == 2 and len(steps) == 1 and steps[0] in MODULE_NAMES
    return "FeedForward" if is_plain else ""


def _is_sum(expression: Expression) -> bool:
    return isinstance(expression, Operation) and expression.operator is ast.Add
