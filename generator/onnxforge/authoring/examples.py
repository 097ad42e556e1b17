"""Where an operator's spec is, and the source that one of its draws converts to."""

from __future__ import annotations

import ast
import textwrap
from pathlib import Path

from onnxforge.conversion import Options, run_stages
from onnxforge.core.errors import OnnxForgeError
from onnxforge.core.kinds import OperatorKey
from onnxforge.core.locations import builtin_specs
from onnxforge.frontend.reader import read_model
from onnxforge.frontend.registry import Registry
from onnxforge.frontend.source import open_model
from onnxforge.fuzz.plans import Plan, build

_DRAWS = 24


def spec_file(registry: Registry, key: OperatorKey, users: Path | None) -> Path:
    folder = builtin_specs() if users is None or registry.is_built_in(key) else users
    return folder / registry.spec_file(key)


def example_source(registry: Registry, key: OperatorKey) -> str | None:
    """The class `Model` of a drawn node that is not folded away, at the newest opset drawn."""
    examples: list[tuple[int, int, str]] = []
    for seed in range(_DRAWS):
        try:
            case = build(Plan(bytes([seed]), (b"",)), registry, [key])
            model = read_model(open_model(case.model))
            conversion = run_stages(model, registry, Options())
        except OnnxForgeError:
            continue
        opsets = [node.opset for node in model.graph.nodes if node.key == key]
        if opsets and conversion.graph.nodes:
            version = max(v for v in registry.signature(key).versions if v <= opsets[0])
            source = _model_class(conversion.source.text)
            examples.append((-version, len(model.graph.nodes), source))
    return textwrap.indent(min(examples, key=lambda x: x[:2])[2], "  ") if examples else None


def _model_class(source: str) -> str:
    """Its `__init__` and `forward`."""
    classes = (node for node in ast.parse(source).body if isinstance(node, ast.ClassDef))
    model = next(node for node in classes if node.name == "Model")
    methods = (node for node in model.body if isinstance(node, ast.FunctionDef))
    shown = [node for node in methods if node.name in ("__init__", "forward")]
    segments = (ast.get_source_segment(source, node, padded=True) or "" for node in shown)
    return "\n\n".join(map(textwrap.dedent, segments))
