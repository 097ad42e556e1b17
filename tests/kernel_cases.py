"""Fuzzed single nodes that reach every CUDA rule at every type."""

import random

from onnxforge.conversion import Options, run_stages
from onnxforge.core.kinds import qualified_name
from onnxforge.core.types import TYPE_GROUPS
from onnxforge.frontend.registry import load_registry
from onnxforge.frontend.support import KNOWN_OPSETS
from onnxforge.fuzz.expectations import Expectation
from onnxforge.fuzz.graphs import GraphDraft
from onnxforge.fuzz.nodes import NodeDraw

REGISTRY = load_registry()
WITH_CUDA = [key for key in REGISTRY.operators if REGISTRY.rules(key).cuda_rules]
TYPES = {*TYPE_GROUPS["numeric"], "bfloat16", "bool"}


def variants(key):
    """Each type of each variable in the newest version, and then the older versions."""
    signature = REGISTRY.signature(key)
    *older, newest = signature.versions
    for variable, kinds in signature.at(newest).types.items():
        yield from ((newest, {variable: kind}) for kind in kinds if kind.dtype in TYPES)
    yield from ((opset, {}) for opset in [*older, *[newest] * 4])


def kernel_cases(key):
    """For each variant, an expectation and a conversion in which a kernel computes something."""
    for index, (opset, types) in enumerate(variants(key)):
        for attempt in range(12):
            chooser = random.Random(f"{key}/{index}/{attempt}")
            graph = GraphDraft.start(REGISTRY, {**KNOWN_OPSETS, key[0]: opset}, chooser, False)
            draw = NodeDraw(graph, chooser, key, [key])
            draw.bound.update(types)
            draw.add_node()
            expectation = Expectation(REGISTRY, graph.finish(chooser))
            node = next(node for node in expectation.graph.nodes if node.key == key)
            if (
                node.inputs[0] in expectation.graph.inputs
                and expectation.data(node.outputs[0]).size
            ):
                conversion = run_stages(expectation.model, REGISTRY, Options(simplify=False))
                if any(
                    name.startswith(f"{qualified_name(*key)}.cuda") for name in conversion.fired
                ):
                    yield expectation, conversion
                    break
