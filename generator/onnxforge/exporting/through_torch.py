"""A folder's module, edits included, through torch's exporter, with the original's interface."""

from __future__ import annotations

import importlib.util
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx_ir as ir
import torch

from onnxforge.calling.running import on_device, quietly
from onnxforge.checking.examples import Axis, Example, declared_sizes
from onnxforge.core.errors import OnnxForgeError, UnsupportedError
from onnxforge.core.types import DType, Type
from onnxforge.exporting.folder import Folder
from onnxforge.records.record import Port

OPSETS = range(18, 23)
"""torch writes no older one, and with newer ones it uses operators that few runtimes have."""
_INSTEAD = "`--into MODEL` writes the weights into the original graph instead"


@dataclass(frozen=True)
class Exported:
    program: Any
    fixed: Sequence[str]
    """The axes that should vary, but for which the exporter fixed a size."""

    def save(self, file: Path) -> None:
        self.program.save(file)

    def sizes_beyond_guards(self) -> Iterator[tuple[Axis, int]]:
        """An ONNX file keeps no guards, so it may be wrong wherever one of them would fail."""
        captured = self.program.exported_program
        names = captured.graph_signature.user_inputs
        inputs = [node for node in captured.graph.nodes if node.name in names]
        for index, node in enumerate(inputs):
            for axis, size in enumerate(node.meta["val"].shape):
                symbol = size.node.expr if isinstance(size, torch.SymInt) else None
                if (bounds := captured.range_constraints.get(symbol)) is None:
                    continue
                if bounds.lower > 2:
                    yield (index, axis), int(bounds.lower) - 1
                if bounds.upper < 2**31:
                    yield (index, axis), int(bounds.upper) + 1


def check_exportable(folder: Folder) -> None:
    if importlib.util.find_spec("onnxscript") is None:
        raise OnnxForgeError('this needs onnxscript: pip install ".[export]"')
    for port in (*folder.inputs, *folder.record.outputs):
        kind = Type.parse(port.type)
        if not kind.is_tensor or kind.dtype is DType.STRING or kind.dtype.bits < 8:
            message = f"torch cannot export {port.name!r}, which has the type {kind}; {_INSTEAD}"
            raise UnsupportedError(message)


def export(folder: Folder, example: Example) -> Exported:
    from onnxforge.exporting.shifts import TRANSLATIONS  # It needs the `export` extra.

    ports, module = folder.inputs, folder.module
    declared = [declared_sizes(port, data) for port, data in zip(ports, example, strict=True)]
    varying = [
        {
            axis: torch.export.Dim.AUTO
            for axis, size in enumerate(sizes)
            if not isinstance(size, int)
        }
        for sizes in declared
    ]
    opset = int(np.clip(folder.record.opsets.get("", OPSETS[0]), OPSETS[0], OPSETS[-1]))
    try:
        with quietly():
            program: Any = torch.onnx.export(
                module,
                tuple(on_device(data, "cpu") for data in example),
                dynamic_shapes=tuple(axes or None for axes in varying) if any(varying) else None,
                opset_version=opset,
                custom_translation_table=TRANSLATIONS,
                verbose=False,
            )
    except Exception as error:  # The exporter's exceptions share no base of their own.
        raise UnsupportedError(
            f"torch cannot export the model: {_reason(error)}\n{_INSTEAD}"
        ) from error
    graph = program.model.graph
    _name_ends(graph, [port.name for port in ports], module.output_names)
    fixed = _name_sizes(graph, declared, folder.record.outputs)
    program.model.metadata_props.update(getattr(module, "metadata", {}))
    for name, value in folder.record.description.items():
        setattr(program.model, name, value)
    return Exported(program, fixed)


def _reason(error: BaseException) -> str:
    """The exporter wraps the first failure in pages of advice."""
    while error.__cause__ is not None:
        error = error.__cause__
    return f"{type(error).__name__}: {str(error).strip().partition(chr(10))[0]}"


def _name_ends(graph: ir.Graph, inputs: Sequence[str], outputs: Sequence[str]) -> None:
    """torch would let an inner value keep one of these names, or give one value two of them."""
    wanted = dict(zip(graph.inputs, inputs, strict=True))
    by_name = {name: value for value, name in wanted.items()}
    for index, name in enumerate(outputs):
        value = graph.outputs[index]
        if name not in by_name and (value in wanted or value.is_initializer()):
            graph.append(copy := ir.node("Identity", [value]))
            copy.outputs[0].type, copy.outputs[0].shape = value.type, value.shape
            value = copy.outputs[0]
        graph.outputs[index] = by_name.setdefault(name, value)
        wanted[by_name[name]] = name
    inner = [value for node in graph.all_nodes() for value in node.outputs]
    values = [*graph.initializers.values(), *inner]
    taken = {value.name for value in values} | set(by_name)
    for value in values:
        if value not in wanted and (name := value.name or "") in by_name:
            while name in taken:
                name += "_"
            taken.add(name)
            value.name = name
    for value, name in wanted.items():
        value.name = name


def _name_sizes(
    graph: ir.Graph, declared: Sequence[Sequence[int | str | None]], outputs: Sequence[Port]
) -> list[str]:
    """Gives the axes that are no longer free."""
    fixed = []
    names: dict[object, str] = {}
    for value, sizes in zip(graph.inputs, declared, strict=True):
        found = list(value.shape or ())
        for axis, size in enumerate(sizes):
            if isinstance(found[axis], int) and not isinstance(size, int):
                fixed.append(f"axis {axis} of {value.name!r}")
            elif isinstance(size, str):
                names.setdefault(found[axis], size)
        value.shape = _shape(found, sizes, {})
    recorded = {port.name: port.shape for port in outputs}
    for value in graph.outputs:
        if value.shape is not None and value not in graph.inputs:
            value.shape = _shape(list(value.shape), recorded.get(value.name or ""), names)
    for node in graph.all_nodes():
        for value in node.outputs:
            if value.shape is not None and not value.is_graph_output():
                value.shape = _shape(list(value.shape), None, names)
    return fixed


def _shape(
    found: Sequence[Any], original: Sequence[int | str | None] | None, names: dict[Any, str]
) -> ir.Shape:
    """The exporter's fixed sizes, and the original's names for the others."""
    if original is None or len(original) != len(found):
        original = [None] * len(found)
    return ir.Shape(
        size if isinstance(size, int) else name if isinstance(name, str) else names.get(size)
        for size, name in zip(found, original, strict=True)
    )
