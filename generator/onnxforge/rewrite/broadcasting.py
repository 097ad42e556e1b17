"""Tensors that are expanded only to be broadcast, and operands that change nothing."""

from __future__ import annotations

import math

import numpy as np

from onnxforge.core.graph import Node, Value
from onnxforge.core.symbolic import same
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite.layouts import reshaping
from onnxforge.rewrite.matching import Pattern, Site, operands_of, source

BINARY = (
    NodeKind.Add, NodeKind.Sub, NodeKind.Mul, NodeKind.Div, NodeKind.Max, NodeKind.Min,
    NodeKind.And, NodeKind.Or, NodeKind.Equal, NodeKind.Less, NodeKind.LessOrEqual,
    NodeKind.Greater, NodeKind.GreaterOrEqual,
)  # fmt: skip
_UNARY = (NodeKind.Not, NodeKind.Neg, NodeKind.Exp, NodeKind.Cast)
_NEUTRAL = {
    NodeKind.Add: 0, NodeKind.Sub: 0, NodeKind.Mul: 1, NodeKind.Div: 1, NodeKind.And: 1,
    NodeKind.Or: 0, NodeKind.Max: -math.inf, NodeKind.Min: math.inf,
}  # fmt: skip
_SUMS = {
    kind.value
    for kind in (
        NodeKind.Conv, NodeKind.ConvTranspose, NodeKind.MatMul, NodeKind.Gemm, NodeKind.ReduceSum
    )
}  # fmt: skip
_SCALING = {NodeKind.Mul.value, NodeKind.Div.value}
_MAX_UNIFORM = 2**20
"""A larger literal is not searched for an element that differs."""


def broadcasts(node: Node) -> bool:
    """Whether an elementwise node broadcasts as NumPy does, which all do from opset 8."""
    return node.opset >= 8 or node.key[0] != ""


def unexpanded(site: Site, value: Value) -> tuple[Value, list[Value]]:
    """The value that was expanded to give this one, and the shapes that it was expanded to."""
    if expand := site.made_by(value, NodeKind.Expand):
        inner, shapes = unexpanded(site, expand.input)
        return inner, [*shapes, expand.node.inputs[1]]
    if filled := site.made_by(value, NodeKind.ConstantOfShape):
        fill = np.float32(0) if filled.value is None else filled.value.array
        return Value.stored(np.reshape(fill, ())), filled.node.inputs[:1]
    if reshape := reshaping(site, value):
        inner, shapes = unexpanded(site, reshape.node.inputs[0])
        if shapes and inner.dims == ():
            return inner, [site.Shape(value)]
    return source(value), []


def as_scalar(value: Value) -> Value:
    """The one number that fills a literal, if one does. Otherwise the value itself."""
    is_numeric = value.dtype.is_trainable or value.is_integer or value.dtype == "bool"
    if not (value.is_literal and is_numeric and 1 < (value.fixed_size or 0) <= _MAX_UNIFORM):
        return value
    first = np.array(value.array.flat[0], value.dtype.numpy)
    is_uniform = value.array.tobytes() == first.tobytes() * value.array.size
    return Value.stored(first) if is_uniform else value


def _expand_later(site: Site) -> Value | None:
    """Apply an elementwise operator first, and expand its result only if that is still needed."""
    if not broadcasts(site.origin):
        return None
    operands = operands_of(site.origin)
    parts = [unexpanded(site, operand) for operand in operands]
    small = [as_scalar(inner) for inner, _ in parts]
    if small == operands:
        return None
    result = site.again(site.origin, small)
    if same(result.shape, site.output.shape):
        return result
    # A caller may write into an output, so it must not become a view of one element.
    large = [value for value in small if value.fixed_size != 1]
    if site.is_output or len(large) > 1:
        return None
    # A mask's Expand must not come between the scores and the softmax.
    if large and large[0] in operands and large[0].dtype != "bool":
        return None
    for (inner, shapes), scalar in zip(parts, small, strict=True):
        filled = [] if scalar is inner or inner.dtype != "bool" else [list(inner.shape)]
        for shape in (*shapes, *filled):
            result = site.Expand(result, shape)
    return result if same(result.shape, site.output.shape) else None


def _expand_once(site: Site) -> Value | None:
    inner = site.made_by(site.root.input, NodeKind.Expand)
    result = inner and site.Expand(inner.input, site.origin.inputs[1])
    return result if result and same(result.shape, site.output.shape) else None


def _neutral_operand(site: Site) -> Value | None:
    operands, kind = operands_of(site.origin), NodeKind(site.origin.key)
    if len(operands) != 2 or not broadcasts(site.origin):
        return None
    commutes = kind not in (NodeKind.Sub, NodeKind.Div)
    for value, other in (operands, operands[::-1]) if commutes else (operands,):
        if not (other.is_literal and other.fixed_size == 1):
            continue
        number = other.array.item()
        if number != _NEUTRAL[kind] or (other.rank and other.rank > value.rank):
            continue
        # Adding 0 turns -0 into 0, and so does subtracting -0.
        loses_sign = number == 0 and (math.copysign(1, number) > 0) == (kind is NodeKind.Add)
        if not (value.is_float and loses_sign) or _is_sum(site, value):
            return value
    return None


def _is_sum(site: Site, value: Value, depth: int = 6) -> bool:
    """Whether the sign of a zero in it is left open anyway, as it is in a sum of many terms."""
    node = source(value).producer
    if node is None or not depth:
        return False
    if node.key in _SUMS:
        return True
    first, *others = operands_of(node) or [value]
    moves = site.analyzer.registry.signature(node.key).moves and node.key != NodeKind.Concat.value
    scales = node.key in _SCALING and others[0].is_literal
    return bool(moves or scales) and _is_sum(site, first, depth - 1)


def _known_condition(site: Site) -> Value | None:
    where = site.root
    condition = source(where.condition)
    if not (condition.is_literal and condition.fixed_size == 1):
        return None
    chosen, other = (where.X, where.Y) if condition.array.item() else (where.Y, where.X)
    # A weight stays, so that saved weights still fit.
    return chosen if same(chosen.shape, site.output.shape) and not other.is_weight else None


PATTERNS = (
    Pattern("expand_later", (*BINARY, *_UNARY, NodeKind.Where), _expand_later),
    Pattern("expand_once", (NodeKind.Expand,), _expand_once),
    Pattern("neutral_operand", tuple(_NEUTRAL), _neutral_operand),
    Pattern("known_condition", (NodeKind.Where,), _known_condition),
)
