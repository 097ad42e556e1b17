"""The members of an operator's class: its type, shape and lowering rules, and its draws."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Mapping, Sequence

from onnxforge.compiler.library import Side
from onnxforge.compiler.names import Names
from onnxforge.compiler.products.cuda import device_call
from onnxforge.compiler.products.draws import draw_method
from onnxforge.compiler.resolving import Resolver, rule_resolver
from onnxforge.compiler.spec import CudaRule, Expansion, Expression, Requirement, TorchRule
from onnxforge.compiler.staging import ConstructorStager, Stager


def rule_members(names: Names, imports: set[str]) -> dict[str, str]:
    """The source of each member, by its name."""
    spec = names.spec
    static = rule_resolver(names, imports)
    stager = Stager(names, static)
    expanding = Resolver(names, Side.RULES, static.bindings, imports, ("op", "dequantize"))
    tables = {
        "type_rules": _per_output(spec.dtypes, static),
        "shape_rules": _per_output(spec.shapes, static, is_shape=True),
        "requirements": _listed(_requirement(each, static) for each in spec.requirements),
        "refusals": _reasons(spec.refusals, static),
        "disputes": _reasons(spec.disputes, static),
        "untraceable": _reasons(spec.untraceable, static),
        "expansions": _listed(_expansion(rule, expanding) for rule in spec.expansions),
        "torch_rules": _listed(_torch_rule(rule, stager) for rule in spec.torch),
        "cuda_rules": _listed(_cuda_rule(i, rule, static) for i, rule in enumerate(spec.cuda)),
    }
    methods = {"known_value": spec.value, "control_flow": spec.control, "is_random": spec.random}
    tables |= {name: _function(rule, static) for name, rule in methods.items() if rule}
    members = {name: f"{name} = {table}" for name, table in tables.items() if table}
    members["draw_node"] = draw_method(names, imports)
    lets = {name: f"{name} = property(lambda node: {text})" for name, text in names.lets.items()}
    return lets | members


def _function(expression: Expression, static: Resolver, parameters: str = "node") -> str:
    return f"lambda {parameters}: {static.names.located(expression, static(expression))}"


def _listed(entries: Iterable[str]) -> str:
    joined = ", ".join(entries)
    return joined and f"[{joined}]"


def _per_output(rules: Mapping[str, Expression], static: Resolver, is_shape: bool = False) -> str:
    outputs_by_rule: dict[str, list[str]] = {}
    for output, expression in rules.items():
        source = static(expression)
        if is_shape and static.names.is_users:
            static.imports.add("from onnxforge.rules.inference import given_as_shape")
            source = f"given_as_shape({source})"
        function = f"lambda node: {static.names.located(expression, source)}"
        outputs_by_rule.setdefault(function, []).append(output)
    match [*outputs_by_rule.items()]:
        case [(rule, [_, _, *_] as outputs)]:
            return f"dict.fromkeys({outputs}, {rule})"
    entries = [
        f"{first!r}: {rule}" if not others else f"**dict.fromkeys({[first, *others]}, {rule})"
        for rule, (first, *others) in outputs_by_rule.items()
    ]
    return "{" + ", ".join(entries) + "}" if entries else ""


def _requirement(requirement: Requirement, static: Resolver) -> str:
    """Its text is the message where it is false. A function that only raises has its own."""
    call = requirement.test.tree
    name = ast.unparse(call.func) if isinstance(call, ast.Call) else ""
    function = static.names.find(Side.RULES, name)
    text = [] if function and function.gives_nothing else [repr(requirement.text)]
    parts = [repr(requirement.subject), _function(requirement.test, static), *text]
    return f"({', '.join(parts)})"


def _reasons(entries: Sequence[tuple[Expression, str]], static: Resolver) -> str:
    return _listed(f"({_function(when, static)}, {why!r})" for when, why in entries)


def _expansion(rule: Expansion, static: Resolver) -> str:
    parameters = "node, op, dequantize"
    into = _function(rule.into, static, parameters)
    return f"guarded({_function(rule.when, static, parameters)}, {into})" if rule.when else into


def _cuda_rule(index: int, rule: CudaRule, static: Resolver) -> str:
    call = f"lambda node: {device_call(static.names.spec, index, static)}"
    return f"guarded({_function(rule.when, static)}, {call})" if rule.when else call


def _torch_rule(rule: TorchRule, stager: Stager) -> str:
    def code(expression: Expression, stager: Stager) -> str:
        return f"lambda node: {stager.names.located(expression, stager.as_code(expression))}"

    arguments = [f"when={_function(rule.when, stager.static)}"] if rule.when else []
    if rule.gives:
        arguments.append(f"gives={rule.gives}")
    if rule.module:
        state = ", ".join(
            f"{key!r}: {stager.names.located(item, stager.static(item))}"
            for key, item in rule.state.items()
        )
        constructor = code(rule.module, ConstructorStager(stager.names, stager.static))
        arguments += [f"module={constructor}", f"state=lambda node: {{{state}}}"]
    if stager.names.is_users:
        parts = {"emit": rule.emit, "module": rule.module}
        arguments.append(f"places={ {k: str(part.place) for k, part in parts.items() if part}!a}")
    arguments.append(f"emit={code(rule.emit, stager)}" if arguments else code(rule.emit, stager))
    return f"rule({', '.join(arguments)})"
