"""A name for each further tensor that a function takes, from what it does with it."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Mapping, Sequence

from onnxforge.core.tensor_name import common_prefix
from onnxforge.core.types import DType
from onnxforge.lower.expressions import Attribute, Call, Name, Operation, find
from onnxforge.lower.program import Statement, Variable, all_statements, rename
from onnxforge.structure.attention_names import MAX_STEPS_TO_ATTENTION, name_attention_steps
from onnxforge.structure.tree import Function, callee

_LAYOUTS = {"flatten", "transpose", "permute", "reshape", "unsqueeze", "expand", "repeat", "to"}

Users = Mapping[Variable, Sequence[Statement]]


def name_parameters(root: Function) -> None:
    """Needs: wired functions. Inner ones come first, so a role reaches those who pass it on."""
    masks = _masks(root)
    for mask in masks:
        mask.hint = mask.hint or "mask"
    _name_angles(root)
    name_attention_steps(root)
    _name_side_values(root)
    first_order = {function: [*function.parameters] for function in root.walk()}
    for function in root.walk():
        users: dict[Variable, list[Statement]] = defaultdict(list)
        for statement in all_statements(function.body):
            if inner := callee(statement):
                given = dict(zip(first_order[inner], statement.value.parts[1:], strict=True))
                statement.value = Call(inner, tuple(given[each] for each in inner.parameters))
            for read in statement.reads:
                users[read].append(statement)
        if not function.is_root:
            tensors = (parameter for parameter in function.parameters if parameter.is_tensor)
            function.roles = {v: "mask" if v in masks else _role(v, users) for v in tensors}
            _order_parameters(function)


def name_for_all(method: Function, instances: Sequence[Function]) -> None:
    """A parameter that is `cos_local` in some instances and `cos_global` in others is `cos`."""
    for position, parameter in enumerate(method.parameters):
        hints = {v.hint for each in instances for v in each.parameters[position : position + 1]}
        shared = common_prefix(tuple(hint.split("_")) for hint in hints)
        if len(hints) > 1 and shared and parameter.value and parameter.value.is_stored:
            method.parameters[position] = own = parameter.twin()
            own.hint = "_".join(shared)
            rename(method.body, {parameter: own})


def _masks(root: Function) -> set[Variable]:
    """What a function for masks gives, a condition as numbers, and either in another layout."""
    masks: set[Variable] = set()
    statements = [each for function in root.walk() for each in all_statements(function.body)]
    for statement in sorted(statements, key=lambda each: [v.serial for v in each.defines]):
        match statement.value:
            case Call(Attribute(Variable() as source, "to" | "unsqueeze" | "expand")):
                is_condition = source.value is not None and source.value.dtype is DType.BOOL
                masks.update(statement.defines if is_condition or source in masks else ())
            case Call(name=name) if name.endswith("mask"):
                masks.update(statement.defines)
    return masks


def _name_angles(root: Function) -> None:
    for statement in (each for function in root.walk() for each in all_statements(function.body)):
        for method in find(Attribute, statement.value):
            match method:
                case Attribute(Variable(hint="", is_activation=False) as angles, "cos"):
                    angles.hint, angles.is_role = "angles", True


def _name_side_values(root: Function) -> None:
    """What is handed to other modules is called after the one that made it, in any layout."""
    statements = [each for function in root.walk() for each in all_statements(function.body)]
    handed = {read for statement in statements if callee(statement) for read in statement.reads}
    words: dict[Variable, str] = {}
    for statement in sorted(statements, key=lambda each: [v.serial for v in each.defines]):
        match statement.value, statement.defines:
            case Call(Function(path=[*_, word], name="")), [result] if word.isidentifier():
                words[result] = word
            case Call(Name("torch.arange")), [result]:
                words.setdefault(result, "positions")
            case Call(Attribute(Variable() as source, method)), [result] if method in _LAYOUTS:
                words.setdefault(result, words.get(source, ""))
    for variable in handed:
        if not (variable.is_activation or variable.hint):
            variable.hint = words.get(variable, "")


def _order_parameters(function: Function) -> None:
    """The tensor that the function works on comes first, and one that it may lack comes last."""
    match function.parameters:
        case [first, second, *_] if second.is_tensor and not second.is_numbered:
            comes_later = function.roles[first] == "context" or second.is_activation
            if comes_later and function.roles[first] and not function.roles[second]:
                function.parameters[:2] = second, first
    for first in function.parameters[:1]:
        function.roles.pop(first, None)

    def rank(variable: Variable) -> tuple[bool, bool, bool]:
        return variable.is_cache, not variable.is_tensor, function.roles.get(variable) == "residual"

    function.parameters.sort(key=rank)


def _role(parameter: Variable, users: Users) -> str:
    inner = [function for user in users[parameter] if (function := callee(user))]
    passed_on = {function.roles.get(parameter, "") for function in inner}
    if len(inner) == len(users[parameter]) and len(passed_on) == 1:
        return passed_on.pop()
    reached = _roles_reached(parameter, users)
    if reached == {"key", "value"} and parameter.is_activation:
        return "context"
    if reached == {"mask"}:
        return "mask"
    match users[parameter]:
        case [Statement(Operation(ast.Add))] if parameter.is_activation:
            return "residual"
    return ""


def _roles_reached(parameter: Variable, users: Users) -> set[str]:
    """The first things that operators take its descendants for, such as a key."""
    roles: set[str] = set()
    frontier = [parameter]
    for _ in range(MAX_STEPS_TO_ATTENTION):
        results = (target for each in frontier for user in users[each] for target in user.defines)
        made = [target for target in results if target.is_tensor]
        roles.update(target.hint for target in made if target.is_role)
        frontier = [target for target in dict.fromkeys(made) if not target.is_role]
    return roles
