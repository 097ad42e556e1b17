"""The whole conversion, as its stages in order."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from importlib import resources

from onnxforge.analysis.analyzer import Analyzer
from onnxforge.core.caches import Series
from onnxforge.core.graph import Graph
from onnxforge.emit.checking import check_source, check_users_rules
from onnxforge.emit.device_kernels import device_kernels
from onnxforge.emit.model_file import ModelText, model_source
from onnxforge.emit.ops_file import ops_source
from onnxforge.emit.tuning_file import engine_files, tuning_source
from onnxforge.emit.weights_file import weights_bytes
from onnxforge.emit.weights_table import table_source
from onnxforge.frontend.exporters.ties import tie_copies
from onnxforge.frontend.reader import Model
from onnxforge.frontend.registry import Registry
from onnxforge.frontend.support import check_support
from onnxforge.lower.cache_slots import fix_sizes
from onnxforge.lower.caching import use_cache
from onnxforge.lower.collecting import collect_outputs
from onnxforge.lower.fallbacks import Fallbacks, add_fallbacks, set_aside
from onnxforge.lower.kernels import kernel_library
from onnxforge.lower.lowering import lower
from onnxforge.modules.calls import order_by_module
from onnxforge.rewrite.batch import analyze_with_free_batch
from onnxforge.rewrite.branches import join_branches
from onnxforge.rewrite.caches import find_cache
from onnxforge.rewrite.liveness import prune
from onnxforge.rewrite.pipeline import rewrite
from onnxforge.rewrite.sizes import analyze_with_learned_sizes
from onnxforge.structure.building import ModuleTree, build_tree
from onnxforge.structure.defaults import Draft, build_with_defaults, with_required_inputs


@dataclass(frozen=True)
class Options:
    dequantize: bool = False
    dynamic_batch: bool = False
    simplify: bool = True
    """Fold and rewrite. The fuzzer turns this off, to see each rule on its own."""
    is_part: bool = False
    """It becomes a submodule of a folder's model, which then reads the fixed data."""
    join: bool = True
    """Join statements. `verify` turns this off, to see each node's result."""


@dataclass(frozen=True)
class Conversion:
    graph: Graph
    output_names: tuple[str, ...]
    source: ModelText
    tree: ModuleTree
    texts: Mapping[str, str]
    fired: frozenset[str]
    """The rules and rewrites that applied."""
    fused: frozenset[str]
    """The names of the values that rewrites compute another way."""
    cache: Sequence[Series] = ()

    @property
    def files(self) -> dict[str, Iterable[bytes]]:
        return {**self.own_files, **{name: [content] for name, content in engine_files().items()}}

    @property
    def own_files(self) -> dict[str, Iterable[bytes]]:
        """Without the engine, which a folder that only this process imports can borrow."""
        files: dict[str, Iterable[bytes]] = {k: [text.encode()] for k, text in self.texts.items()}
        if self.tree.unsaved:
            defaults = {value.default_key: value for value in self.tree.unsaved.values()}
            files["defaults.safetensors"] = weights_bytes(defaults)
        return {**files, "weights.safetensors": weights_bytes(self.tree.tensors)}


def run_stages(model: Model, registry: Registry, options: Options) -> Conversion:
    check_support(model.graph, registry, model.source)
    if options.simplify:
        tie_copies(model.graph, {default.stored for default in model.defaults.values()})
    # These two options work by changing what the model's constants say.
    add_inputs = not (options.dynamic_batch or options.dequantize)
    series = find_cache(model.graph, model.output_names) if not model.defaults else []
    build = partial(_draft, registry, options, model.output_names, series)
    draft, overridable = build_with_defaults(model, build, add_inputs=add_inputs)
    kernels = kernel_library(registry.kernel_folders)
    source = model_source(
        draft, model.output_names, overridable, kernels, join=options.join, is_part=options.is_part
    )
    texts = {"__init__.py": template("package.py"), "model.py": source.text}
    if model.metadata:
        texts["metadata.json"] = json.dumps(model.metadata, indent=2) + "\n"
    if source.kernels:
        texts["ops.py"] = ops_source(source.kernels, kernels)
    if overridable.weights:
        texts["ops.py"] += "\n\n" + table_source(overridable, source.keywords)
    on_device = device_kernels(draft.graph, registry)
    texts["tuning.py"] = tuning_source(on_device, registry, texts.get("ops.py"))
    for name in ("model.py", "ops.py"):
        check_source(name, texts.get(name, ""))
    check_users_rules(draft.graph, registry, draft.fired, texts.get("ops.py", ""))
    graph = with_required_inputs(draft.graph, overridable)
    fired = frozenset(draft.fired | on_device.fired)
    names = frozenset(value.name for value in draft.fused)
    fix_sizes(draft.slots, [*model.graph.inputs, *graph.inputs])
    cache = [slot.series for slot in draft.slots]
    return Conversion(graph, model.output_names, source, draft.tree, texts, fired, names, cache)


def _draft(
    registry: Registry,
    options: Options,
    output_names: Sequence[str],
    series: Sequence[Series],
    original: Graph,
    fallbacks: Fallbacks | None,
) -> Draft:
    analyzer = Analyzer(registry, fold=options.simplify, dequantize=options.dequantize)
    if options.dynamic_batch:
        graph = analyze_with_free_batch(original, analyzer)
    else:
        graph = analyze_with_learned_sizes(original, analyzer)
    fused = rewrite(graph, analyzer) if options.simplify else set()
    if options.simplify and (joined := join_branches(graph, registry)):
        graph = analyzer.analyze_again(joined)
        fused |= rewrite(graph, analyzer)
    prune(graph)
    if fallbacks:
        set_aside(graph, fallbacks)
    modules = order_by_module(graph)
    program = lower(graph, output_names, modules, registry, analyzer.fired)
    kernels = kernel_library(registry.kernel_folders)
    if fallbacks:
        add_fallbacks(program, fallbacks, kernels)
    slots = use_cache(program, series, output_names)
    if options.join:
        collect_outputs(program)
    tree = build_tree(program, modules, kernels, join=options.join)
    return Draft(graph, program, tree, analyzer.fired, fused, slots)


@cache
def template(name: str) -> str:
    return (resources.files("onnxforge.emit") / "templates" / name).read_text(encoding="utf-8")
