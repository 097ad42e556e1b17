"""Making each function a method of its module, which reaches its members through `self`."""

from __future__ import annotations

import re
from collections.abc import Hashable

from onnxforge.core.tensor_name import identifier
from onnxforge.lower.expressions import Attribute, Expression, map_leaves
from onnxforge.lower.program import Layer, Stored, all_statements
from onnxforge.structure.alternating import roll_alternating_calls
from onnxforge.structure.loops import roll_loops
from onnxforge.structure.members import Arrangement
from onnxforge.structure.sequences import call_lists_whole
from onnxforge.structure.shapes import Shaper
from onnxforge.structure.tree import Function, Module, Reach


def make_methods(root: Function, arrangement: Arrangement, *, join: bool) -> None:
    """Calls of one module that compute the same share a method."""
    known: dict[tuple[Module, Hashable], str] = {}
    # Inner modules come first. Among the calls of one, `forward` is that without a condition.
    functions = sorted(root.walk(), key=lambda f: (-len(f.path), not f.name, bool(f.condition)))
    for function in functions:
        module = arrangement.modules[function.path]
        _reach_members(function, module, arrangement)
        if join:
            call_lists_whole(function.body, module)
            roll_alternating_calls(function.body, module)
            roll_loops(function.body, module)
        key = (module, None if function.is_root else Shaper(any_numbers=False).function(function))
        if key not in known:
            known[key] = _method_name(function, module)
            module.methods[known[key]] = function
        function.name = known[key]


def _reach_members(function: Function, module: Module, arrangement: Arrangement) -> None:
    def reached(leaf: Expression) -> Expression:
        match leaf:
            case Stored(value):
                return arrangement.reach(module, value)
            case Layer():
                return arrangement.reach(module, leaf)
            case Function(path=path, name=name):
                owner = arrangement.reach_module(module, arrangement.modules[path])
                return owner if name == "forward" else Attribute(owner, name)
        return leaf

    for statement in all_statements(function.body):
        statement.value = map_leaves(statement.value, reached)


def _method_name(function: Function, module: Module) -> str:
    if function.name:
        name = identifier(function.name, "make")
        is_second = name in module.methods
        return module.free_word(name.replace("make_", "make_other_", 1) if is_second else name)
    if "forward" not in module.methods:
        return "forward"
    if function.condition:
        condition = re.sub(r"^(use|is|has)_|_branch$", "", identifier(function.condition, "flag"))
        return module.free_word(f"forward_with_{condition}")
    reached = (r for statement in all_statements(function.body) for r in statement.find(Reach))
    word = next((reach.steps[0] for reach in reached if reach.steps), "again")
    return module.free_word(f"forward_{word}")
