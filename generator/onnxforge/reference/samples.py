"""Inputs for a model: from a file, or made up."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from onnxforge.core.errors import OnnxForgeError, suggestion
from onnxforge.core.graph import Value
from onnxforge.core.symbolic import Symbolic
from onnxforge.core.types import DType, Type
from onnxforge.frontend.archives import load_inputs

OPEN_SIZES = (32, 64, 224, 512, 2, 1)
"""What to try, in turn, for a size that the model leaves open. A batch is 1."""
_MAX_ELEMENTS = 2**28


def parse_shapes(options: Sequence[str], inputs: Sequence[Value]) -> dict[str, tuple[int, ...]]:
    by_name = {value.name: value for value in inputs}
    shapes = {}
    for option in options:
        name, equals, text = option.rpartition("=")
        sizes = [size.strip() for size in text.split(",") if text.strip()]
        if not equals or not all(size.isdecimal() for size in sizes):
            raise OnnxForgeError(f"--shape {option!r} should look like NAME=1,3,224,224")
        if name not in by_name:
            raise OnnxForgeError(f"the model has no input {name!r}{suggestion(name, by_name)}")
        shapes[name] = tuple(map(int, sizes))
        check_shape(by_name[name], shapes[name])
    return shapes


def check_shape(value: Value, shape: tuple[int, ...]) -> None:
    dims = shape if value.dims is None else value.dims
    pairs = zip(dims, shape, strict=False)
    if len(dims) != len(shape) or any(isinstance(d, int) and d != size for d, size in pairs):
        message = f"the input {value.name!r} has the shape {list(dims)}, not {list(shape)}"
        raise OnnxForgeError(message)


def candidate_inputs(
    inputs: Sequence[Value], file: Path | None, options: Sequence[str]
) -> list[list[Any]]:
    """Sets of inputs, to be tried until the model accepts one."""
    shapes = parse_shapes(options, inputs)
    if file is not None:
        if shapes:
            raise OnnxForgeError("--shape has no effect on the inputs from --inputs")
        data = load_inputs(file, inputs)
        for value, item in zip(inputs, data, strict=True):
            if value.type.is_tensor:
                check_shape(value, item.shape)
        return [data]
    choices = dict.fromkeys(_shapes(inputs, shapes, size) for size in OPEN_SIZES)
    small = [c for c in choices if all(np.prod(s, dtype=float) <= _MAX_ELEMENTS for s in c)]
    if not small:
        raise OnnxForgeError("the inputs are too large to make up; pass --inputs")
    generator = np.random.default_rng(0)
    candidates = [
        [
            random_data(value.type, shape, generator)
            for value, shape in zip(inputs, choice, strict=True)
        ]
        for choice in small
        if choice is small[0] or sum(np.prod(s, dtype=float) for s in choice) <= 2**22
    ]
    # A decoder may refuse a mask with padding.
    pairs = zip(inputs, candidates[0], strict=True)
    unpadded = [np.ones_like(x) if v.type.is_tensor and v.is_integer else x for v, x in pairs]
    return [*candidates, unpadded]


def first_accepted(
    candidates: Sequence[list[Any]], run: Callable[[list[Any]], list[Any]], *, made_up: bool
) -> tuple[list[Any], list[Any]]:
    """The first set of inputs that the model runs on, and its outputs."""
    errors = []
    for inputs in candidates:
        try:
            return inputs, run(inputs)
        except OnnxForgeError as error:
            errors.append(error)
    hint = "made-up inputs; pass --shape or --inputs" if made_up else "these inputs"
    raise OnnxForgeError(f"the model does not run on {hint}\n{errors[0]}")


def _shapes(
    inputs: Sequence[Value], given: Mapping[str, tuple[int, ...]], open_size: int
) -> tuple[tuple[int, ...], ...]:
    labelled: dict[str | None, int] = {}
    for value in inputs:
        pairs = zip(value.dims or (), given.get(value.name, ()), strict=False)
        labelled |= {dim.label: size for dim, size in pairs if isinstance(dim, Symbolic)}
    labelled.pop(None, None)

    def size_of(value: Value, axis: int) -> int:
        dim = value.shape[axis]
        if isinstance(dim, int):
            return dim
        is_batch = axis == 0 or (dim.label is None and 0 < axis == value.rank - 2 < 2)
        size = 1 if is_batch else open_size
        return labelled.setdefault(dim.label, size) if dim.label else size

    return tuple(
        given[value.name]
        if value.name in given
        else (open_size,)
        if value.dims is None
        else tuple(size_of(value, axis) for axis in range(value.rank))
        for value in inputs
    )


def random_data(kind: Type, shape: tuple[int, ...], generator: np.random.Generator) -> Any:
    if kind.is_optional:
        return random_data(kind.element, shape, generator)
    if kind.is_sequence:
        return [random_data(kind.element, shape, generator) for _ in range(2)]
    if not kind.is_tensor:
        raise OnnxForgeError(f"an input of the type {kind} cannot be made up; pass --inputs")
    if kind.dtype.is_float or kind.dtype.startswith("complex"):
        return np.asarray(generator.standard_normal(shape)).astype(kind.dtype.numpy)
    # Zeros and ones are valid as ids, masks and lengths alike.
    bits = np.asarray(generator.random(shape) < 0.8)
    return (bits.astype(int).astype(str) if kind.dtype is DType.STRING else bits).astype(
        kind.dtype.numpy
    )
