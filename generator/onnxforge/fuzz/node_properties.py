"""The properties that are checked node by node, each from the reference's own inputs."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

import numpy as np
import torch

from onnxforge.core.graph import Graph, Node, Value
from onnxforge.core.symbolic import Symbolic, key_of
from onnxforge.core.types import DType, is_native
from onnxforge.fuzz.cases import Case, cut
from onnxforge.fuzz.expectations import Expectation, Violation
from onnxforge.fuzz.oracle import oracle, oracle_tolerance
from onnxforge.reference.conditioning import first_disagreement, tight_tolerance
from onnxforge.reference.evaluation import bind_data, disputes_about, evaluate
from onnxforge.reference.runner import Runner
from onnxforge.rules.exchange import to_numpy, to_torch


def check_facts(expectation: Expectation, analysed: Graph) -> None:
    """Inferred types and shapes match what ran, and sizes proved equal are equal."""
    for trace in expectation.traces:
        by_name = {value.name: data for value, data in trace.items()}
        sizes: dict[Hashable, int] = {}
        for value in (*analysed.inputs, *(v for node in analysed.nodes for v in node.outputs)):
            data = by_name.get(value.name)
            for array in data if isinstance(data, list) else [data]:
                seen = {} if isinstance(data, list) else sizes
                if isinstance(array, np.ndarray) and not _fits(value, array, seen):
                    actual = f"{DType.of(array)}{list(array.shape)}"
                    message = f"{value} of {value.producer} turned out to be {actual}"
                    raise Violation("", message)


def _fits(value: Value, array: Any, sizes: dict[Hashable, int]) -> bool:
    if value.dtype is not DType.of(array):
        return False
    if value.dims is None:
        return True
    return len(value.dims) == array.ndim and all(
        actual == (sizes.setdefault(key_of(size), actual) if isinstance(size, Symbolic) else size)
        for size, actual in zip(value.dims, array.shape, strict=True)
    )


def check_kernels(expectation: Expectation) -> None:
    """Each generated kernel, called alone, matches the reference."""
    registry, kinds = expectation.registry, expectation.values()
    for node in expectation.graph.nodes:
        data = [expectation.data(value) for value in node.inputs]
        if not registry.rules(node.key).torch_rules or any(map(_loses_its_type, data)):
            continue
        operator = bind_data(registry, node, data)
        arguments = {
            name: attribute.value.array if isinstance(attribute.value, Value) else attribute.value
            for name, attribute in node.attributes.items()
        }
        positional: list[Any] = []
        for index, parameter in enumerate(operator.version.inputs[: len(data)]):
            if parameter.variadic:
                positional = [to_torch(item) for item in data]
                arguments = {k: v for k, v in arguments.items() if k in node.attributes}
            else:
                arguments[parameter.name] = to_torch(data[index])
        count = len(node.outputs)
        with torch.no_grad():
            result = registry.kernel(node.key)(
                *positional, **arguments, opset=node.opset, output_count=count
            )
        results = zip([result] if count == 1 else result, node.outputs, strict=True)
        actual = [to_numpy(item, kinds[value.name][0]) for item, value in results]
        _compare_node(expectation, node, actual, tight_tolerance)


def _loses_its_type(data: Any) -> bool:
    """Whether a kernel, which sees only torch's side of an input, could not tell its ONNX type."""
    if isinstance(data, list):
        return not data or any(map(_loses_its_type, data))
    return isinstance(data, np.ndarray) and DType.of(data).bits < 8


def check_oracle(expectation: Expectation) -> int:
    """The reference matches onnxruntime. Gives the number of nodes that it could be asked about."""
    if (runtime := oracle()) is None:
        return 0
    model, values = expectation.case.model, expectation.values()
    protos = {proto.output[0]: proto for proto in model.graph.node}
    confirmed = 0
    for node in expectation.graph.nodes:
        names = [value.name for value in node.outputs]
        if (
            not node.inputs
            and not node.graphs
            and not expectation.registry.rules(node.key).torch_rules
        ):
            continue
        if not all(is_native(values[name][0].dtype.numpy) for name in names):
            continue
        case = _at_own_opset(cut(model, [protos[names[0]]], names, [values]), node, expectation)
        if (actual := runtime.run(case)) is None:
            continue
        try:
            _compare_node(expectation, node, actual, oracle_tolerance)
            confirmed += 1
        except Violation:
            if not _is_disputed(expectation, node):
                raise
    return confirmed


def _at_own_opset(case: Case, node: Node, expectation: Expectation) -> Case:
    """onnxruntime refuses the newest opsets, even for an operator that they did not change."""
    if not node.graphs:
        versions = expectation.registry.signature(node.key).versions
        since = max(version for version in versions if version <= node.opset)
        del case.model.opset_import[:]
        case.model.opset_import.add(domain=node.key[0], version=max(since, min(node.opset, 21)))
        if node.key[0]:
            case.model.opset_import.add(domain="", version=21)
    case.model.ir_version = min(case.model.ir_version, 12)
    return case


def _is_disputed(expectation: Expectation, node: Node) -> bool:
    """Whether a spec records that onnxruntime is wrong about this node, or about one inside it."""
    disputed: list[str] = []

    def noting(registry: Any, inner: Node, data: Any) -> list[Any]:
        disputed.extend(disputes_about(registry, inner, data))
        return evaluate(registry, inner, data)

    Runner(expectation.registry, noting).run_node(node, expectation.traces[0])
    if node.graphs:
        data = [expectation.data(value) for value in node.inputs]
        disputed.extend(disputes_about(expectation.registry, node, data))
    return bool(disputed)


def _compare_node(expectation: Expectation, node: Node, actual: list[Any], tolerance: Any) -> None:
    trace = expectation.traces[0]
    known = [value for value in trace if value not in node.outputs]
    found = first_disagreement(
        expectation.registry,
        Graph(known, [node], node.outputs),
        [trace[value] for value in known],
        [trace[value] for value in node.outputs],
        actual,
        random=range(len(actual)) if expectation.is_random(node) else (),
        tolerance=tolerance,
    )
    if found:
        raise Violation("", f"output {found[0]} of {node} at opset {node.opset}: {found[1]}")
