"""What the NumPy reference says that a case must give."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from onnxforge.core.graph import Node, Value
from onnxforge.core.types import Type
from onnxforge.frontend.reader import read_model
from onnxforge.frontend.registry import Registry
from onnxforge.frontend.source import ModelFile
from onnxforge.fuzz.cases import Case
from onnxforge.fuzz.oracle import oracle_tolerance
from onnxforge.reference.conditioning import first_disagreement, tight_tolerance
from onnxforge.reference.evaluation import bind_data
from onnxforge.reference.runner import Runner
from onnxforge.rules.binding import describe


class Violation(Exception):
    """A property does not hold."""

    def __init__(self, property: str, message: str) -> None:
        super().__init__(property, message)
        self.property = property
        self.message = message

    def __str__(self) -> str:
        return f"{self.property}: {self.message}"


@contextmanager
def checking(property: str) -> Iterator[None]:
    """On a valid case, any exception is a violation."""
    try:
        yield
    except Violation as violation:
        violation.property = violation.property or property
        raise
    except Exception as error:
        raise Violation(property, f"{type(error).__name__}: {error}") from error


class Expectation:
    def __init__(self, registry: Registry, case: Case) -> None:
        self.registry = registry
        self.case = case
        self.model = read_model(ModelFile(case.model))
        self.graph = self.model.graph
        self.traces = [Runner(registry).trace(self.graph, inputs) for inputs in case.inputs]

    def data(self, value: Value | None, run: int = 0) -> Any:
        return (
            None if value is None else value.array if value.is_stored else self.traces[run][value]
        )

    def is_random(self, node: Node | None) -> bool:
        if node is None or not self.registry.signature(node.key).random:
            return False
        return bind_data(self.registry, node, [self.data(v) for v in node.inputs]).is_random()

    def values(self, run: int = 0) -> dict[str, tuple[Type, Any]]:
        """The type and data of each value by name."""
        stated = {value.name: value.type for value in (*self.graph.inputs, *self.graph.declared)}
        return {
            value.name: (stated.get(value.name) or _type_of(data), data)
            for value, data in self.traces[run].items()
        }

    def compare(
        self, run: int, actual: Sequence[Any], *, fused: Collection[str] = (), foreign: bool = False
    ) -> None:
        outputs = self.graph.outputs
        found = first_disagreement(
            self.registry,
            self.graph,
            self.case.inputs[run],
            [self.data(value, run) for value in outputs],
            actual,
            fused=fused,
            random=[index for index, value in enumerate(outputs) if self.is_random(value.producer)],
            tolerance=oracle_tolerance if foreign else tight_tolerance,
        )
        if found:
            output = outputs[found[0]]
            raise Violation("", f"output {output.name!r} of {output.producer}: {found[1]}")


def _type_of(data: Any) -> Type:
    return Type.parse("optional(float)") if data is None else describe(data).type
