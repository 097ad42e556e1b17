"""Comparing each statement's result with the reference, to find the first that is wrong."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import torch

from onnxforge.api import instantiate
from onnxforge.checking.watching import Step, watch
from onnxforge.conversion import Conversion, Options, run_stages
from onnxforge.core.errors import OnnxForgeError
from onnxforge.core.graph import Graph, Node, Value, in_running_order
from onnxforge.frontend.reader import Model
from onnxforge.frontend.registry import Registry
from onnxforge.reference.comparison import disagreement, distance, magnitude, model_tolerance
from onnxforge.reference.evaluation import evaluate
from onnxforge.reference.runner import Runner
from onnxforge.rules.exchange import to_numpy


@dataclass(frozen=True)
class Comparison:
    """Of one result of a statement."""

    nodes: Sequence[Node]
    """The node, or those of one line if an edit keeps them from being told apart."""
    module: str
    line: int
    text: str
    fault: str | None
    error: float
    """The largest, as a share of the largest value that was expected, or of 1."""
    changed_keys: Sequence[str] = ()
    """Those of its nodes' tensors in which a folder differs from the file."""


def first_divergence(
    model: Model,
    registry: Registry,
    conversion: Conversion,
    module: torch.nn.Module,
    inputs: Sequence[Any],
    skipped: Collection[str],
) -> Comparison | None:
    """None if every node agrees with the NumPy reference."""
    try:
        expected = reference_values(model, registry, inputs)
    except OnnxForgeError:
        return None
    expected = {name: data for name, data in expected.items() if name not in skipped}

    def first_fault(conversion: Conversion, module: torch.nn.Module) -> Comparison | None:
        comparisons = compare_steps(conversion, module, inputs, expected, registry)
        return next((each for each in comparisons if each.fault), None)

    coarse = first_fault(conversion, module)
    if coarse is None or len(coarse.nodes) < 2 or coarse.changed_keys:
        return coarse
    # A line computes several nodes. Where the fault is ours, a line for each node shows which.
    apart = run_stages(model, registry, Options(join=False))
    fine = first_fault(apart, instantiate(apart))
    if fine is None or fine.nodes[-1].path not in [node.path for node in coarse.nodes]:
        return coarse
    return replace(coarse, nodes=fine.nodes[-1:], fault=fine.fault)


def reference_values(model: Model, registry: Registry, inputs: Sequence[Any]) -> dict[str, Any]:
    """Each value by name. One inside a loop is that of the first trip."""
    values: dict[str, Any] = {}

    def recording(registry: Registry, node: Node, data: Sequence[Any]) -> list[Any]:
        results = evaluate(registry, node, data)
        for output, result in zip(node.outputs, results, strict=True):
            values.setdefault(output.name, result)
        return results

    trace = Runner(registry, recording).trace(model.graph, inputs)
    return values | {value.name: data for value, data in trace.items()}


def compare_steps(
    conversion: Conversion,
    module: torch.nn.Module,
    inputs: Sequence[Any],
    expected: Mapping[str, Any],
    registry: Registry | None,
) -> list[Comparison]:
    """In the order of running. With a registry, what only a rewrite computes is compared too."""
    unnamed = Runner(registry).trace(_runnable(conversion.graph), inputs) if registry else {}
    comparisons: list[Comparison] = []
    checked: set[Value] = set()

    def visit(step: Step) -> None:
        for value, result in zip(step.trace.values, step.results, strict=False):
            if value is None or value in checked or result is None:
                continue
            checked.add(value)
            wanted = expected.get(value.name) if value.name else unnamed.get(value)
            if wanted is not None:
                actual = to_numpy(result, value.type)
                fault = disagreement(wanted, actual, model_tolerance)
                place = step.trace.nodes, step.module, step.line, step.text
                comparisons.append(Comparison(*place, fault, _error(wanted, actual, fault)))

    watch(conversion, module, inputs, visit)
    first = next((each for each in comparisons if each.fault), None)
    return [_blamed(each, conversion, module) if each is first else each for each in comparisons]


def _runnable(graph: Graph) -> Graph:
    """In the order of the source, a Shape node may come before a tensor whose sizes are known."""
    return Graph(graph.inputs, in_running_order(graph.nodes), graph.outputs)


def _error(wanted: Any, actual: Any, fault: str | None) -> float:
    are_arrays = isinstance(wanted, np.ndarray) and isinstance(actual, np.ndarray)
    if not are_arrays or wanted.shape != actual.shape or wanted.dtype.kind in "OUS":
        return float(bool(fault))
    return float(distance(wanted, actual).max(initial=0) / magnitude(wanted).max(initial=1))


def _blamed(first: Comparison, conversion: Conversion, module: torch.nn.Module) -> Comparison:
    """A changed weight tells which of a line's nodes is at fault, and in which layer."""
    changed = dict(_changed_tensors(first.nodes, conversion, module))
    if not changed:
        return first
    key, node = next(iter(changed.items()))
    return replace(first, nodes=[node], module=key.rpartition(".")[0], changed_keys=[*changed])


def _changed_tensors(
    nodes: Sequence[Node], conversion: Conversion, module: torch.nn.Module
) -> Iterator[tuple[str, Node]]:
    state, keys = (
        module.state_dict(),
        {value: key for key, value in conversion.tree.tensors.items()},
    )
    for node in nodes:
        for value in node.inputs:
            if value in keys and value and keys[value] in state:
                actual = to_numpy(state[keys[value]], value.type)
                if disagreement(value.array, actual, lambda _: 0.0):
                    yield keys[value], node
