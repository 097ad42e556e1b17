"""What must hold for every case."""

from __future__ import annotations

import importlib
import tempfile
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
import torch

from onnxforge.conversion import Conversion, Options, run_stages
from onnxforge.core.types import DType
from onnxforge.emit.importing import forget, import_folder
from onnxforge.frontend.registry import Registry
from onnxforge.fuzz.cases import Case
from onnxforge.fuzz.definitions import check_defaults
from onnxforge.fuzz.expectations import Expectation, Violation, checking
from onnxforge.fuzz.node_properties import check_facts, check_kernels, check_oracle
from onnxforge.fuzz.optimizing import optimized_modules
from onnxforge.reference.comparison import disagreement
from onnxforge.rules.exchange import to_numpy, to_torch
from onnxforge.running import outputs_of, run_module


@dataclass
class Checker:
    registry: Registry
    backend: str | None = None
    """A module with onnx's backend interface, which is checked instead of onnxforge."""
    compiles: bool = True
    """Also check the paths of `optimize` that run a C++ compiler, which takes ten times as long."""
    fired: set[str] = field(default_factory=set)
    confirmed: int = 0
    """How many nodes onnxruntime has agreed on."""
    declined: int = 0
    """How many cases the other backend could not load."""

    def check(self, case: Case, only: str | None = None) -> None:
        """Raise `Violation` unless every property holds. `only` saves checking unrelated ones."""
        with warnings.catch_warnings(action="ignore"):
            with checking("reference"):
                expectation = Expectation(self.registry, case)
            if self.backend:
                self._check_backend(importlib.import_module(self.backend), expectation)
                return
            checks: dict[str, Callable[[Expectation], None]] = {
                "defaults": check_defaults,
                "onnxruntime": self._check_oracle,
                "unsimplified source": partial(self._check_conversion, simplify=False),
                "source": partial(self._check_conversion, simplify=True),
                "dequantize": self._check_dequantized,
                "kernel": check_kernels,
            }
            for name in [only] if only in checks else checks:
                with checking(name):
                    checks[name](expectation)

    def _check_oracle(self, expectation: Expectation) -> None:
        self.confirmed += check_oracle(expectation)

    def _check_conversion(self, expectation: Expectation, *, simplify: bool) -> None:
        conversion = run_stages(expectation.model, self.registry, Options(simplify=simplify))
        with checking("inference"):
            check_facts(expectation, conversion.graph)
        with _imported(conversion) as package:
            module = package.load()
            for run in range(len(expectation.case.inputs)):
                _check_run(module, conversion, expectation, run)
            if simplify:
                # torch has no arithmetic for the 8-bit floats, and so no gradients through them.
                values = [v for node in conversion.graph.walk() for v in node.outputs]
                if not any(value.is_float and value.dtype.bits == 8 for value in values):
                    with checking("backward"):
                        _check_backward(module, expectation.case.inputs[0])
                with optimized_modules(package, module, compiled=self.compiles) as modules:
                    for name, optimized in modules.items():
                        with checking(name):
                            _check_run(optimized, conversion, expectation, 0)
        self.fired |= conversion.fired

    def _check_dequantized(self, expectation: Expectation) -> None:
        """That option changes values by design, so the model must only run and keep its types."""
        operators = [self.registry.rules(node.key) for node in expectation.graph.walk()]
        if all(rules.signature.fold and not rules.expansions for rules in operators):
            return
        conversion = run_stages(expectation.model, self.registry, Options(dequantize=True))
        with _imported(conversion) as package:
            module = package.load()
            self.fired |= conversion.fired
            # A changed value may no longer be a valid index or size for the nodes after it.
            if sum(bool(node.inputs) for node in expectation.graph.nodes) > 1:
                return
            outputs = run_module(module, conversion.graph, expectation.case.inputs[0])
        for value, actual in zip(conversion.graph.outputs, outputs, strict=True):
            if isinstance(actual, np.ndarray) and DType.of(actual) is not value.dtype:
                raise Violation("", f"{value} turned out to be {DType.of(actual)}")

    def _check_backend(self, backend: ModuleType, expectation: Expectation) -> None:
        try:
            prepared = backend.prepare(expectation.case.model)
        except Exception:  # A backend may lack an operator, as long as it says so.
            self.declined += 1
            return
        with checking("backend"):
            for run, inputs in enumerate(expectation.case.inputs):
                outputs = [to_numpy(output) for output in prepared.run(list(inputs))]
                expectation.compare(run, outputs, foreign=True)


def _check_run(
    module: torch.nn.Module, conversion: Conversion, expectation: Expectation, run: int
) -> None:
    inputs = expectation.case.inputs[run]
    arguments = [to_torch(data) for data in inputs]
    weights = {key: to_numpy(tensor.clone()) for key, tensor in module.state_dict().items()}
    with torch.no_grad():
        outputs = outputs_of(module(*arguments), conversion.graph)
    expectation.compare(run, outputs, fused=conversion.fused)
    for value, before, after in zip(conversion.graph.inputs, inputs, arguments, strict=True):
        _check_unchanged(f"input {value.name!r}", before, to_numpy(after, value.type))
    for key, tensor in module.state_dict().items():
        _check_unchanged(f"weight {key!r}", weights[key], to_numpy(tensor))


def _check_unchanged(what: str, before: Any, after: Any) -> None:
    if fault := disagreement(before, after, lambda _: 0.0):
        raise Violation("mutation", f"the call changed the {what}: {fault}")


def _check_backward(module: torch.nn.Module, inputs: Sequence[Any]) -> None:
    arguments = [to_torch(data) for data in inputs]
    for tensor in _tensors(arguments):
        tensor.requires_grad_(tensor.is_floating_point() and tensor.element_size() > 1)
    results = [tensor for tensor in _tensors(module(*arguments)) if tensor.requires_grad]
    if results:
        torch.autograd.backward(results, [torch.ones_like(tensor) for tensor in results])


def _tensors(data: Any) -> Iterator[torch.Tensor]:
    if isinstance(data, torch.Tensor):
        yield data
    elif isinstance(data, list | tuple):
        for item in data:
            yield from _tensors(item)


@contextmanager
def _imported(conversion: Conversion) -> Iterator[ModuleType]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        for name, chunks in conversion.files.items():
            Path(temporary, name).write_bytes(b"".join(chunks))
        package = import_folder(Path(temporary))
        try:
            yield package
        finally:
            forget(package)
