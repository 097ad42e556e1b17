"""What to call a buffer that the file gives no name, and how `__init__` can compute it."""

from __future__ import annotations

import ast
import math
from collections.abc import Sequence

import numpy as np

from onnxforge.analysis.regularity import Look, is_count, look_of
from onnxforge.core.graph import Value
from onnxforge.core.types import Array, DType
from onnxforge.core.watching import glancing
from onnxforge.lower.expressions import (
    Attribute,
    Call,
    Expression,
    Literal,
    Operation,
    call,
    find,
    list_of,
    tuple_of,
)
from onnxforge.lower.literals import scalar_literal

BASE = "base"
"""What the number means from which rotary frequencies are computed."""
_LARGEST_EXAMINED = 2**20
_MOST_LISTED = 12
_MOST_RUNS = 5
_ANY_SIZE = Literal(1)
_BY_OPERATOR: dict[type[ast.AST] | None, str] = {
    ast.Mult: "scale", ast.Div: "scale", ast.Add: "offset", ast.Sub: "offset", ast.Pow: "exponent",
}  # fmt: skip


@glancing()
def buffer_word(value: Value, operator: type[ast.AST] | None) -> str:
    """`operator` is the arithmetic that it is an operand of, if any."""
    if value.is_scale or value.dtype is DType.BOOL:
        return "scale" if value.is_scale else "mask"
    if value.dtype is DType.STRING or not value.fixed_size:
        return "table"
    if value.dtype.bits <= 8:
        return "codes"
    array = value.array
    if not value.is_float:
        return "positions" if is_count(array) else "indices" if array.any() else "zeros"
    match look_of(array):
        case Look.MASK:
            return "mask"
        case Look.GEOMETRIC if _frequency_base(array):
            return "inv_freq"
        case Look.SIGNAL:
            return _signal_word(array, operator)
        case Look.UNIFORM if array.flat[0] in (0, 1):
            return "ones" if array.flat[0] else "zeros"
        case Look.WRITTEN if is_count(array):
            return "positions"
        case Look.WRITTEN | Look.UNIFORM if operator is ast.Mult and array.min() >= 2:
            return "strides" if np.all(np.log2(array) % 1 == 0) else "anchors"
        case Look.WRITTEN if operator in (ast.Add, ast.Sub) and array.size not in array.shape:
            return "grid"
    return _BY_OPERATOR.get(operator, "table")


def _signal_word(array: Array, operator: type[ast.AST] | None) -> str:
    rows = array.squeeze()
    if rows.ndim == 2 and np.all(rows[0] == 1):
        return "cos"
    if rows.ndim == 2 and not rows[0].any() and array.min() < 0:
        return "sin"
    if operator is ast.Add or (rows.ndim == 2 and set(rows[0].tolist()) == {0, 1}):
        return "sinusoids"
    return "window" if operator is ast.Mult else "filters"


@glancing()
def formula_of(value: Value, sizes: Sequence[Expression]) -> Expression | None:
    """An expression for the tensor. Only that for frequencies may differ in the last digit."""
    size, dtype = value.fixed_size or 0, value.dtype
    is_ordinary = dtype in (DType.BOOL, DType.INT64, DType.INT32) or dtype.is_trainable
    if not is_ordinary or not 0 < size <= _LARGEST_EXAMINED or value.is_scale:
        return None
    array = value.array
    first = array.flat[0]
    typed = {} if dtype is DType.FLOAT else {"dtype": Literal(dtype)}
    if value.rank and np.all(array == first):
        if first in (0, 1):
            return call("torch.ones" if first else "torch.zeros", *sizes, **typed)
        return call("torch.full", tuple_of(sizes), _number(first), **typed)
    if size > 2 and is_count(array):
        own = {} if dtype is DType.INT64 else {"dtype": Literal(dtype)}
        return _shaped(call("torch.arange", sizes[array.shape.index(size)], **own), sizes)
    if dtype is DType.FLOAT and (base := _frequency_base(array)):
        length = sizes[array.shape.index(size)]
        steps = Operation(ast.Div, (call("torch.arange", length), length))
        powers = Operation(ast.Pow, (Literal(base, BASE), steps))
        return _shaped(Operation(ast.Div, (Literal(1), powers)), sizes)
    if size <= _MOST_LISTED:
        numbers = list_of(map(_number, array.flat)) if value.rank else _number(first)
        return _shaped(call("torch.tensor", numbers, **typed), sizes if value.rank else ())
    return _runs(array, sizes, typed) or _triangle(array, sizes, typed)


def follows_its_sizes(value: Value) -> bool:
    """Whether its formula also holds at other sizes."""
    formula = formula_of(value, [_ANY_SIZE] * value.rank)
    calls = find(Call, formula) if formula else []
    return bool(calls) and all(each.name not in ("tensor", "cat") for each in calls)


def _number(number: np.generic) -> Expression:
    return scalar_literal(number if number.dtype.kind in "bif" else float(number))  # type: ignore[arg-type]


def _shaped(line: Expression, sizes: Sequence[Expression]) -> Expression:
    return line if len(sizes) <= 1 else Call(Attribute(line, "reshape"), tuple(sizes))


def _frequency_base(array: Array) -> int | None:
    """The base of rotary frequencies, which fall from 1 towards its inverse."""
    line = array.astype(np.float64).ravel()
    if array.size not in array.shape or len(line) < 3 or line[0] != 1 or not 0 < line[-1] < 0.5:
        return None
    exponent = -math.log10(line[-1]) * len(line) / (len(line) - 1)
    base = round(float(f"{10 ** min(exponent, 15):.4g}"))
    expected = base ** -(np.arange(len(line)) / len(line))
    return base if np.allclose(line, expected, rtol=1e-6, atol=0) else None


def _runs(
    array: Array, sizes: Sequence[Expression], typed: dict[str, Literal]
) -> Expression | None:
    """A few numbers that are each repeated, as the strides of a detector's levels."""
    line = array.ravel()
    starts = np.flatnonzero(line[1:] != line[:-1]) + 1
    if array.size not in array.shape or len(starts) >= _MOST_RUNS:
        return None
    parts = [
        call("torch.full", tuple_of([Literal(len(run))]), _number(run[0]), **typed)
        for run in np.split(line, starts)
    ]
    return _shaped(call("torch.cat", list_of(parts)), sizes)


def _triangle(
    array: Array, sizes: Sequence[Expression], typed: dict[str, Literal]
) -> Expression | None:
    """A causal mask: one number on one side of the diagonal, and zeros on the other."""
    if array.ndim < 2:
        return None
    below, above = array[..., -1, 0].flat[0], array[..., 0, -1].flat[0]
    for method, offset, number in (("tril", 0, below), ("triu", 1, above), ("triu", 0, above)):
        if np.array_equal(array, getattr(np, method)(np.full_like(array, number), offset)):
            ones = call("torch.ones", *sizes, **typed)
            full = call("torch.full", tuple_of(sizes), _number(number), **typed)
            filled = ones if number == 1 else full
            return Call(Attribute(filled, method), (Literal(offset),) if offset else ())
    return None
