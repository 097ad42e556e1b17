"""Fuzzed single nodes that reach every CUDA rule at every type."""

import random

from onnxforge.conversion import Options, run_stages
from onnxforge.core.kinds import qualified_name
from onnxforge.frontend.registry import load_registry
from onnxforge.fuzz.expectations import Expectation
from onnxforge.fuzz.plans import Plan, build

REGISTRY = load_registry()
WITH_CUDA = [key for key in REGISTRY.operators if REGISTRY.rules(key).cuda_rules]
DRAWS = 150
EACH = 2


def kernel_cases(key):
    """Expectations with their conversions: a few for each rule, type of input and type of result."""
    counts = {}
    for draw in range(DRAWS):
        seed = random.Random(f"{key}/{draw}").randbytes(8)
        expectation = Expectation(REGISTRY, build(Plan(seed, (seed,)), REGISTRY, [key]))
        node = next(node for node in expectation.graph.nodes if node.key == key)
        if (
            node.inputs[0] not in expectation.graph.inputs
            or not expectation.data(node.outputs[0]).size
        ):
            continue
        kinds = [node.inputs[0].dtype, (expectation.data(node.outputs[0]).dtype,)]
        if all(counts.get(kind, 0) >= EACH for kind in kinds) and draw % 12:
            continue
        conversion = run_stages(expectation.model, REGISTRY, Options(simplify=False))
        if any(name.startswith(f"{qualified_name(*key)}.cuda") for name in conversion.fired):
            counts.update({kind: counts.get(kind, 0) + 1 for kind in kinds})
            yield expectation, conversion
