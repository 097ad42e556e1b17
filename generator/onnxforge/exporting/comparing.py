"""Checking a written model against the folder that it was made from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
import torch

from onnxforge.analysis.cutting import cut
from onnxforge.checking.engines import Session
from onnxforge.checking.examples import Example, shapes_of
from onnxforge.core.access_path import AccessPath
from onnxforge.core.errors import OnnxForgeError
from onnxforge.core.graph import Graph, Node, Value
from onnxforge.core.types import DType
from onnxforge.exporting.folder import Folder
from onnxforge.frontend.reader import read_model
from onnxforge.frontend.registry import Registry
from onnxforge.frontend.source import ModelFile
from onnxforge.frontend.support import check_support
from onnxforge.records.places import nodes_in
from onnxforge.reference.comparison import disagreement, distance, model_tolerance
from onnxforge.reference.conditioning import first_disagreement
from onnxforge.reference.evaluation import disputes_about, evaluate
from onnxforge.reference.runner import Evaluate, Runner

MIN_COSINE = 0.995
_ROUNDING = ("QuantizeLinear", "DynamicQuantize", "QLinear", "Round")
_DRAWS = 4


@dataclass(frozen=True)
class Comparison:
    inputs: str
    verdict: str
    matches: bool


class Engine:
    """Runs the file on the folder's inputs. A folder may be only a part of it."""

    def __init__(
        self, file: ModelFile, folder: Folder, registry: Registry, *, on_numpy: bool
    ) -> None:
        self._file, self._registry = file, registry
        self._inputs = [port.name for port in folder.inputs]
        self._outputs = list(folder.module.output_names)
        graph = file.proto.graph
        stored = {tensor.name for tensor in graph.initializer}
        self._own_inputs = [value.name for value in graph.input if value.name not in stored]
        own_outputs = [value.name for value in graph.output]
        self._is_whole = (self._inputs, self._outputs) == (self._own_inputs, own_outputs)
        self._session = None
        if self._is_whole and not on_numpy:
            self._session = Session(file, optimized=False)
        elif absent := [v.name for v in self._graph.inputs if v.name not in self._inputs]:
            raise OnnxForgeError(f"the model needs {absent[0]!r}, which the folder does not take")

    def run(self, example: Example) -> list[Any]:
        return self._session.run(example) if self._session else self._run_reference(example)

    def is_only_rounding(self, example: Example, expected: list[Any], actual: list[Any]) -> bool:
        """Whether the file computes `expected`, and onnxruntime's rounding explains `actual`.

        Made-up inputs can be nearly constant, and a variance then cancels to a few digits.
        """
        if self._session is None:
            return False
        try:
            exact = self._run_reference(example)
        except OnnxForgeError:
            return False
        if disagreement(expected, exact, model_tolerance):
            return False
        return not first_disagreement(
            self._registry, self._graph, example, exact, actual, tolerance=model_tolerance
        )

    def disputed_outputs(self, example: Example, expected: list[Any]) -> dict[int, str]:
        """Those that are right on NumPy, and whose own node's spec says why onnxruntime differs."""
        if self._session is None:
            return {}
        reasons: dict[Value, str] = {}

        def noting(registry: Registry, node: Node, data: Sequence[Any]) -> list[Any]:
            for reason in disputes_about(registry, node, data):
                reasons.update(dict.fromkeys(node.outputs, reason))
            return evaluate(registry, node, data)

        try:
            exact = self._run_reference(example, noting)
        except OnnxForgeError:
            return {}
        if disagreement(expected, exact, model_tolerance):
            return {}
        outputs = enumerate(self._graph.outputs)
        return {index: reasons[value] for index, value in outputs if value in reasons}

    @cached_property
    def _graph(self) -> Graph:
        model = read_model(self._file)
        if not self._is_whole:
            inner = [name for name in self._inputs if name not in self._own_inputs]
            model = cut(model, inner, self._outputs, self._registry)
        check_support(model.graph, self._registry)
        return model.graph

    def _run_reference(self, example: Example, evaluator: Evaluate = evaluate) -> list[Any]:
        by_name = dict(zip(self._inputs, example, strict=True))
        inputs = [by_name[value.name] for value in self._graph.inputs]
        return Runner(self._registry, evaluator).run(self._graph, inputs)


def rounds_activations(file: ModelFile, folder: Folder) -> bool:
    """In such a model, one rounding that flips moves every later value."""
    has_codes = any(x.dtype in (torch.int8, torch.uint8) for x in folder.module.buffers())
    has_pairs = any(type(part).__name__ == "FakeQuantize" for part in folder.module.modules())
    nodes = nodes_in(file.proto.graph, AccessPath())
    return has_pairs or (has_codes and any(node.op_type.startswith(_ROUNDING) for node, _ in nodes))


def compare(folder: Folder, engine: Engine, example: Example, *, roughly: bool) -> Comparison:
    pairs = zip(folder.inputs, shapes_of(example), strict=True)
    inputs = ", ".join(f"{port.name} {list(shape)}" for port, shape in pairs) or "no inputs"
    expected, is_random = _expected(folder, example)
    try:
        actual = engine.run(example)
    except OnnxForgeError as error:
        return Comparison(inputs, str(error), matches=False)
    errors, remarks = [0.0], []
    disputed = cache(lambda: engine.disputed_outputs(example, expected))
    for index, name in enumerate(folder.module.output_names):
        wanted, found = expected[index], actual[index]
        fault = disagreement(wanted, found, model_tolerance)
        if fault and is_random[index] and _type_of(wanted) == _type_of(found):
            remarks.append(f"{name} is random, so only its type was compared")
        elif fault and roughly and (cosine := _cosine(wanted, found)) >= MIN_COSINE:
            remarks.append(f"{name} is quantized, and has a cosine of {cosine:.4f}")
        elif fault and index in disputed():
            remarks.append(f"{name} matches only on NumPy: {disputed()[index].removesuffix('.')}")
        elif fault and engine.is_only_rounding(example, expected, actual):
            verdict = f"matches on NumPy; onnxruntime rounds {name} so that {fault}"
            return Comparison(inputs, verdict, matches=True)
        elif fault:
            return Comparison(inputs, f"in {name}, {fault}", matches=False)
        elif isinstance(wanted, np.ndarray) and DType.of(wanted).is_float:
            errors.append(float(distance(wanted, found).max(initial=0)))
    if len(remarks) < len(expected):
        remarks.insert(0, f"largest error {max(errors):.2g}")
    return Comparison(inputs, "; ".join(remarks), matches=True)


def _expected(folder: Folder, example: Example) -> tuple[list[Any], Sequence[bool]]:
    """The outputs, and for each whether it differs from one call to the next."""
    before = torch.get_rng_state()
    expected = folder.run(example)
    has_drawn = not torch.equal(before, torch.get_rng_state())
    others = [folder.run(example) for _ in range(_DRAWS * has_drawn)]
    return expected, [
        any(disagreement(data, other[index], model_tolerance) for other in others)
        for index, data in enumerate(expected)
    ]


def _type_of(data: Any) -> object:
    return (data.dtype, data.ndim) if isinstance(data, np.ndarray) else type(data)


def _cosine(expected: Any, actual: Any) -> float:
    """It is 0 unless both have about the same length, too."""
    if not isinstance(expected, np.ndarray) or disagreement(expected, actual, None):
        return 0.0
    left, right = (array.astype(np.float64).ravel() for array in (expected, actual))
    lengths = float(np.linalg.norm(left)), float(np.linalg.norm(right))
    is_as_long = min(lengths) > 0.95 * max(lengths)
    return float(left @ right) / (lengths[0] * lengths[1]) if is_as_long else 0.0
