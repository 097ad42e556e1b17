"""An operator's NumPy reference."""

from __future__ import annotations

from onnxforge.compiler.library import Side
from onnxforge.compiler.names import Names, Resolver
from onnxforge.compiler.products.source import python_file


def reference_module(names: Names) -> str:
    spec = names.spec
    assert spec.numpy is not None
    arguments = [*spec.argument_names, "opset", "output_count"]
    imports: set[str] = set()
    source = Resolver(names, Side.REFERENCE, {name: name for name in arguments}, imports)
    parameters = ", ".join(f"{name}: Any" for name in arguments)
    body = f"def {spec.name}(*, {parameters}) -> Any:\n    return {source(spec.numpy)}"
    return python_file(spec.origin, f"The NumPy reference of {spec.name}.", imports, body)
