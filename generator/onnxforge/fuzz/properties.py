"""What must hold for every case."""

from __future__ import annotations

import importlib
import tempfile
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
import torch

from onnxforge.calling.running import on_device, outputs_of, run_module
from onnxforge.conversion import Conversion, Options, run_stages
from onnxforge.core.types import DType
from onnxforge.emit.importing import forget, import_folder
from onnxforge.engine.agreement import without_tf32
from onnxforge.frontend.registry import Registry
from onnxforge.fuzz.cases import Case
from onnxforge.fuzz.definitions import check_defaults
from onnxforge.fuzz.expectations import Expectation, Violation, checking
from onnxforge.fuzz.exporting import check_export
from onnxforge.fuzz.gradients import check_backward, check_gradients
from onnxforge.fuzz.node_properties import check_facts, check_kernels, check_oracle
from onnxforge.fuzz.optimizing import optimized_modules, other_data, third_size
from onnxforge.reference.comparison import disagreement
from onnxforge.rules.exchange import to_numpy


class Count(Enum):
    """How often a check that does not suit every case was made."""

    CONFIRMED = "onnxruntime confirmed the reference on {} nodes."
    GRADIENTS = "Finite differences confirmed the gradients of {} inputs and weights."
    EXPORTS = "{} exported programs were right at a second size."
    RESIZED = "{} optimized graphs were right at a third size."
    DECLINED = "The other backend declined to load {} graphs."


@dataclass
class Checker:
    registry: Registry
    backend: str | None = None
    """A module with onnx's backend interface, which is checked instead of onnxforge."""
    compiles: bool = True
    """Also check the paths of `optimize` that run a C++ compiler, which takes ten times as long."""
    exports: bool = True
    device: str = "cpu"
    fired: set[str] = field(default_factory=set)
    counts: Counter[Count] = field(default_factory=Counter)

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
        self.counts[Count.CONFIRMED] += check_oracle(expectation)

    def _check_conversion(self, expectation: Expectation, *, simplify: bool) -> None:
        conversion = run_stages(expectation.model, self.registry, Options(simplify=simplify))
        with checking("inference"):
            check_facts(expectation, conversion.graph)
        with _imported(conversion) as package:
            module = package.load(self.device)
            for run in range(len(expectation.case.inputs)):
                self._check_run(module, conversion, expectation, run)
            if simplify:
                self._check_training(module, conversion, expectation)
                self._check_optimized(package, module, conversion, expectation)
            if simplify and self.exports:
                with checking("export"):
                    exported = check_export(module, conversion, expectation, self.device)
                self.counts[Count.EXPORTS] += exported
        self.fired |= conversion.fired

    def _check_run(
        self, module: torch.nn.Module, conversion: Conversion, expectation: Expectation, run: int
    ) -> None:
        inputs = expectation.case.inputs[run]
        arguments = [on_device(data, self.device) for data in inputs]
        weights = {key: to_numpy(tensor.clone()) for key, tensor in module.state_dict().items()}
        with torch.no_grad(), without_tf32():
            outputs = outputs_of(module(*arguments), conversion.graph)
        expectation.compare(run, outputs, fused=conversion.fused)
        for value, before, after in zip(conversion.graph.inputs, inputs, arguments, strict=True):
            _check_unchanged(f"input {value.name!r}", before, to_numpy(after, value.type))
        for key, tensor in module.state_dict().items():
            _check_unchanged(f"weight {key!r}", weights[key], to_numpy(tensor))

    def _check_training(
        self, module: torch.nn.Module, conversion: Conversion, expectation: Expectation
    ) -> None:
        # torch has no arithmetic for the 8-bit floats, and so no gradients through them.
        values = [value for node in conversion.graph.walk() for value in node.outputs]
        if any(value.is_float and value.dtype.bits == 8 for value in values):
            return
        with checking("backward"):
            check_backward(module, expectation.case.inputs[0], self.device)
        with checking("gradients"), without_tf32():
            self.counts[Count.GRADIENTS] += check_gradients(module, expectation, self.device)

    def _check_optimized(
        self,
        package: ModuleType,
        module: torch.nn.Module,
        conversion: Conversion,
        expectation: Expectation,
    ) -> None:
        """Each set of inputs meets a plan that was recorded on other data, or at another size."""
        sets = expectation.case.inputs
        decoys = [other_data(module, inputs, self.device) for inputs in sets]
        third = self._at_a_third_size(module, conversion, expectation)
        paths = optimized_modules(package, module, compiled=self.compiles, device=self.device)
        with paths as modules:
            for name, optimized in modules.items():
                with checking(name):
                    for run, decoy in enumerate(decoys):
                        run_module(optimized, conversion.graph, decoy, self.device)
                        self._check_run(optimized, conversion, expectation, run)
                    if third:
                        self._check_run(optimized, conversion, third, 0)
                    if len(sets) > 1:  # Plans share their memory.
                        self._check_run(optimized, conversion, expectation, 0)
        self.counts[Count.RESIZED] += third is not None

    def _at_a_third_size(
        self, module: torch.nn.Module, conversion: Conversion, expectation: Expectation
    ) -> Expectation | None:
        """No draw has made these inputs valid. They count if the reference and eager mode agree."""
        sets = expectation.case.inputs
        if len(sets) != 2 or (inputs := third_size(*sets)) is None:
            return None
        try:
            third = Expectation(self.registry, Case(expectation.case.model, [inputs]))
            self._check_run(module, conversion, third, 0)
        except Exception:
            return None
        return third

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
            self.counts[Count.DECLINED] += 1
            return
        with checking("backend"):
            for run, inputs in enumerate(expectation.case.inputs):
                outputs = [to_numpy(output) for output in prepared.run(list(inputs))]
                expectation.compare(run, outputs, foreign=True)


def _check_unchanged(what: str, before: Any, after: Any) -> None:
    if fault := disagreement(before, after, lambda _: 0.0):
        raise Violation("mutation", f"the call changed the {what}: {fault}")


@contextmanager
def _imported(conversion: Conversion) -> Iterator[ModuleType]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        for name, chunks in conversion.own_files.items():
            Path(temporary, name).write_bytes(b"".join(chunks))
        package = import_folder(Path(temporary))
        try:
            yield package
        finally:
            forget(package)
