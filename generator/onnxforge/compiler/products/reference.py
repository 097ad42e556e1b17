"""An operator's NumPy reference."""

from __future__ import annotations

from onnxforge.compiler.library import Side
from onnxforge.compiler.names import Names
from onnxforge.compiler.products.source import (
    function,
    indent,
    let_functions,
    names_in,
    python_file,
)
from onnxforge.compiler.resolving import Resolver


def reference_module(names: Names) -> str:
    spec = names.spec
    assert spec.numpy is not None
    arguments = [*spec.argument_names, "opset", "output_count"]
    imports: set[str] = set()
    resolve = Resolver(names, Side.REFERENCE, {name: name for name in arguments}, imports)
    resolve.count_lets([spec.numpy])
    result = f"return {names.located(spec.numpy, resolve(spec.numpy))}"
    lines = [*let_functions(resolve.lets), result]
    read = names_in(function(spec.name, [], lines))
    parameters = [*(name for name in arguments if name in read), "**_"]
    body = f"def {spec.name}({', '.join(parameters)}):\n{indent(lines)}"
    return python_file(spec.origin, imports, body)
