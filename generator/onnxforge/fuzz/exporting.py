"""A converted module through `torch.export`, traced at one size and run at another."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import nn

from onnxforge.calling.running import on_device, outputs_of, quietly
from onnxforge.conversion import Conversion
from onnxforge.core.graph import Node
from onnxforge.core.symbolic import Unknown
from onnxforge.core.types import DType
from onnxforge.engine.agreement import without_tf32
from onnxforge.frontend.registry import Registry
from onnxforge.fuzz.expectations import Expectation


class _Plain(nn.Module):
    """Hides the model's names, some of which torch's own generated code trips over."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, *inputs: Any) -> Any:
        result = self.model(*inputs)
        return tuple(result) if isinstance(result, tuple) else result


def check_export(
    module: nn.Module, conversion: Conversion, expectation: Expectation, device: str
) -> bool:
    """Tells whether the exported program could be compared at the second size."""
    if not _is_worth_exporting(expectation):
        return False
    if not all(_is_traceable(node, expectation.registry) for node in conversion.graph.nodes):
        return False
    runs = [[on_device(x, device) for x in run] for run in expectation.case.inputs[:2]]
    varying = [_varying_axes(a, b) for a, b in zip(*runs, strict=True)]
    dynamic = tuple(dict.fromkeys(axes, torch.export.Dim.AUTO) or None for axes in varying)
    with quietly(), torch.no_grad():
        # Torch fixes a size that equals another by chance. One that we fix is fixed at both sizes.
        for traced in (0, 1):
            try:
                program = torch.export.export(
                    _Plain(module), tuple(runs[traced]), dynamic_shapes=(dynamic,), strict=False
                )
            except RuntimeError as error:
                if _is_torchs_question_about_data(error):
                    return False
                raise
            if not _has_fixed(program, varying):
                break
        # An ONNX file keeps no guards, so the program has to be right without them.
        exported: Any = program.module(check_guards=False)
        exported.validate_inputs = False
        with without_tf32():
            outputs = outputs_of(exported(*runs[1 - traced]), conversion.graph)
    expectation.compare(1 - traced, outputs, fused=conversion.fused)
    return True


def _is_torchs_question_about_data(error: RuntimeError) -> bool:
    """Whether one of torch's own operators compares a size that depends on data, as `roll` does."""
    is_about_size = "Size-like symbols: u" in str(error)
    return is_about_size and "Caused by: (_refs" in str(error)


def _has_fixed(program: torch.export.ExportedProgram, varying: Sequence[Sequence[int]]) -> bool:
    names = program.graph_signature.user_inputs
    shapes = [node.meta["val"].shape for node in program.graph.nodes if node.name in names]
    sizes = [shape[axis] for shape, axes in zip(shapes, varying, strict=True) for axis in axes]
    return any(str(size).isdecimal() for size in sizes)


def _is_worth_exporting(expectation: Expectation) -> bool:
    """Whether some size varies, and none that does is 0 or 1, which torch takes for constants."""
    if len(expectation.traces) < 2:
        return False
    varying: list[int] = []
    for value in expectation.traces[0]:
        first, second = expectation.data(value, 0), expectation.data(value, 1)
        if not (isinstance(first, np.ndarray) and isinstance(second, np.ndarray)):
            return False
        if DType.of(first) is DType.STRING or first.ndim != second.ndim:
            return False
        varying += [x.shape[axis] for axis in _varying_axes(first, second) for x in (first, second)]
    inputs = zip(*expectation.case.inputs[:2], strict=True)
    return any(a.shape != b.shape for a, b in inputs) and min(varying) >= 2


def _varying_axes(first: Any, second: Any) -> Sequence[int]:
    return [axis for axis, size in enumerate(first.shape) if size != second.shape[axis]]


def _is_traceable(node: Node, registry: Registry) -> bool:
    """Whether it has no body, no argument that depends on data, and no spec's word against it."""
    operator = registry.bind(node)
    arguments = [
        value
        for index, value in enumerate(node.inputs)
        if value is not None and operator.version.input_at(index).python
    ]
    if node.graphs or not all(v.is_stored or v.symbols is not None for v in arguments):
        return False
    try:
        return not any(applies(operator) for applies, _ in operator.untraceable)
    except Unknown:
        return False
