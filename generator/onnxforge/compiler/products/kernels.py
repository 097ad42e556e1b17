"""An operator's torch kernel: its lowering rules as one function of real tensors."""

from __future__ import annotations

from onnxforge.compiler.library import Side
from onnxforge.compiler.names import Names, Resolver, rule_bindings
from onnxforge.compiler.products.source import argument_type, indent, input_parameters, python_file
from onnxforge.compiler.staging import Stager


def kernel_module(names: Names) -> str:
    spec = names.spec
    imports = {f"from ..operators.{spec.module} import {spec.title}Rules"}
    stager = Stager(names, Resolver(names, Side.RULES, rule_bindings(spec, "node"), imports))
    inputs = {parameter.name for parameter in spec.signature.inputs}
    parameters = input_parameters(spec, "Any")
    parameters += [
        f"{attribute.name}: {argument_type(attribute, 'Array', 'Graph')} = None"
        for attribute in spec.signature.attributes
        if attribute.name not in inputs
    ]
    parameters += [f"opset: int = {spec.signature.versions[-1]}", "output_count: int | None = None"]
    arguments = ", ".join(f"{name!r}: {name}" for name in spec.argument_names)
    rules = []
    for rule in spec.torch:
        if rule.module:
            continue
        conditions = [f"node.needs_at_most({rule.gives})"] if rule.gives else []
        conditions += [f"({stager.static(rule.when)})"] if rule.when else []
        gives = f", {rule.gives}" if rule.gives else ""
        result = f"return call.finish({stager.as_kernel(rule.emit)}{gives})"
        rules.append(f"if {' and '.join(conditions)}:\n    {result}" if conditions else result)
        if not conditions:
            break
    # The inner function keeps an input named `max` from hiding the builtin.
    lines = [f"return _run(KernelCall({spec.title}Rules, {{{arguments}}}, opset, output_count))"]
    text = "\n".join(rules)
    setup = ["node = call.rules"] * ("node." in text) + ["live = call.live"] * ("live(" in text)
    body = (
        f"def {spec.name}({', '.join(parameters)}) -> Any:\n{indent(lines)}\n"
        f"def _run(call: KernelCall[{spec.title}Rules]) -> Any:\n{indent(setup + rules)}"
    )
    return python_file(spec.origin, f"The torch kernel of {spec.name}.", imports, body)
