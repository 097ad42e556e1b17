"""Finding the outputs that are known at conversion: constants, and numbers derived from shapes."""

from __future__ import annotations

from typing import Any

import numpy as np

from onnxforge.core.graph import MAX_NUMBERS, Role, Value
from onnxforge.core.symbolic import Symbolic, Unknown
from onnxforge.core.types import Array, DType
from onnxforge.frontend.registry import Registry
from onnxforge.reference.evaluation import call_reference, evaluate
from onnxforge.rules.operator import Operator, object_array

MAX_FOLDED_GROWTH = 1024
"""A folded constant has at most this many elements, or as many as the inputs it replaces."""

_NUMBER_TYPES = (DType.INT64, DType.INT32, DType.FLOAT, DType.DOUBLE, DType.BOOL)


def fold(registry: Registry, operator: Operator, *, dequantize: bool) -> bool:
    """Store the results of a node whose inputs are literals. A weight is never folded away."""
    node, signature = operator.node, operator.signature
    inputs = [value for value in node.inputs if value is not None]
    if operator.may_be_random() or not (signature.fold or dequantize):
        return False
    for index, value in enumerate(node.inputs):
        any_role = not signature.fold or operator.version.input_at(index).python if value else True
        if value is not None and not (value.is_stored if any_role else value.is_literal):
            return False
    limit = max(MAX_FOLDED_GROWTH, sum(value.fixed_size or 0 for value in inputs))
    limit *= 1 if signature.fold else 8  # A byte holds several packed elements.
    for output in node.outputs:
        if not output.type.is_tensor or output.fixed_size is None or output.fixed_size > limit:
            return False
    arrays = [None if value is None else value.array for value in node.inputs]
    for output, array in zip(node.outputs, evaluate(registry, node, arrays), strict=True):
        state = Role.PARAMETER if output.dtype.is_trainable else Role.BUFFER
        store(output, array, Role.LITERAL if signature.fold else state)
    return True


def is_empty_list(registry: Registry, value: Value) -> bool:
    """Whether it is a sequence that a node makes from nothing, and leaves without elements."""
    node = value.producer
    if node is None or node.inputs or node.graphs or not value.type.is_sequence:
        return False
    return registry.is_built_in(node.key) and evaluate(registry, node, []) == [[]]


def store(value: Value, array: Array, role: Role) -> None:
    value.load, value.dims, value.role, value.producer = (lambda: array), array.shape, role, None


def moved_numbers(registry: Registry, operator: Operator) -> list[Array] | None:
    """The outputs of an operator that only rearranges numbers, by running its reference on them."""
    node, moves = operator.node, operator.signature.moves
    if not moves or any((output.fixed_size or 0) > MAX_NUMBERS for output in node.outputs):
        return None
    inputs: list[Array | None] = []
    for index, value in enumerate(node.inputs):
        moved = value is not None and operator.version.input_at(index).name in moves
        if value is not None and (value.numbers is None if moved else not value.is_stored):
            return None
        inputs.append(None if value is None else value.numbers if moved else value.array)
    if any(output.fixed_size is None for output in node.outputs):
        return None
    try:
        return [_as_array(result) for result in call_reference(registry, operator, inputs)]
    except Unknown:
        return None


def _as_array(result: Any) -> Array:
    return result if isinstance(result, np.ndarray) else object_array([result], ())


def set_numbers(output: Value, numbers: Array) -> None:
    """Record an output's elements, if Python can hold them exactly."""
    symbolic = [number for number in numbers.flat if isinstance(number, Symbolic)]
    if not symbolic:
        store(output, numbers.astype(output.dtype.numpy), Role.LITERAL)
    elif output.dtype in _NUMBER_TYPES and all(number.recipe for number in symbolic):
        output.symbols, output.dims = numbers, numbers.shape
