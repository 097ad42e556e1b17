"""Python values as literals. This is the only way by which a model's data enters the source."""

from __future__ import annotations

import ast
import math
from functools import cache
from typing import Any

import numpy as np

from onnxforge.core.code import Single
from onnxforge.core.types import DType

_FLOAT_MAX = float(np.finfo(np.float32).max)


@cache
def parsed(source: str) -> ast.expr:
    """The tree of a trusted template. It is shared, so it must be copied before it is changed."""
    return ast.parse(source, mode="eval").body


def string_literal(text: str) -> ast.expr:
    written = repr(str(text))
    if written[0] == "'" and '"' not in text:
        written = f'"{written[1:-1]}"'
    # `ast.unparse` insists on single quotes, so the finished literal stands in as a name.
    return ast.Name(written)


def scalar_literal(value: Any, *, single: bool = False) -> ast.expr:
    """`single` allows a float attribute's shortest digits, which differ in double precision."""
    match value:
        case DType():
            return parsed(f"torch.{value.torch_name}" if value.torch_name else "object")
        case str():
            return string_literal(value)
        case Single() if single:
            return _float_literal(float(value), short=True)
        case np.floating() if value.dtype == np.float32:
            return _float_literal(float(value), short=True)
        case float():
            return _float_literal(float(value), short=False)
        case np.generic():
            return scalar_literal(value.item())
        case complex():
            parts = [scalar_literal(value.real), scalar_literal(value.imag)]
            return ast.Call(ast.Name("complex"), parts, [])
        case int() if value < 0:
            return ast.UnaryOp(ast.USub(), ast.Constant(-int(value)))
    if value is None or value is ... or isinstance(value, int):
        return ast.Constant(value)
    raise TypeError(f"a rule gave {value!r}, which has no literal")


def _float_literal(number: float, *, short: bool) -> ast.expr:
    if math.isnan(number):
        return parsed("math.nan")
    if abs(number) == _FLOAT_MAX:
        return parsed(f"torch.finfo(torch.float32).{'max' if number > 0 else 'min'}")
    if math.copysign(1, number) < 0:
        return ast.UnaryOp(ast.USub(), _float_literal(-number, short=short))
    if math.isinf(number):
        return parsed("math.inf")
    if short and number < _FLOAT_MAX and float(np.float32(number)) == number:
        number = float(str(np.float32(number)))
    return ast.Constant(number)
