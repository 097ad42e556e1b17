"""`softmax(q @ k.T * scale + mask) @ v`, as one call."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from onnxforge.core.graph import Role, Value
from onnxforge.core.symbolic import Unknown, same
from onnxforge.core.types import DType
from onnxforge.generated.node_kind import NodeKind
from onnxforge.rewrite.broadcasting import as_scalar, unexpanded
from onnxforge.rewrite.layouts import last_two_swapped
from onnxforge.rewrite.matching import (
    Pattern,
    Site,
    absorbed,
    constant,
    is_close,
    operands_of,
    producer,
    source,
)
from onnxforge.rewrite.repetition import repetition_of

_ABSORBING = {DType.FLOAT: -1e30, DType.BFLOAT16: -1e30, DType.DOUBLE: -1e38}
"""Adding a number below this to a moderate score gives that number, as replacing it does."""

_HEAD_SPLITTING = (NodeKind.Reshape.value, NodeKind.Transpose.value)
_KEEP_FINITE = {
    kind.value
    for kind in (
        NodeKind.Add, NodeKind.Sub, NodeKind.Mul, NodeKind.Where, NodeKind.Cast, NodeKind.Expand,
        NodeKind.Unsqueeze, NodeKind.Reshape, NodeKind.Slice, NodeKind.Transpose, NodeKind.Squeeze,
        NodeKind.Gather, NodeKind.Concat, NodeKind.Tile, NodeKind.Neg, NodeKind.Sigmoid,
        NodeKind.Trilu,
    )
}  # fmt: skip


def _unscaled(site: Site, value: Value, depth: int) -> tuple[Value, float]:
    """A value without the fixed factors that were applied to it last, and their product."""
    candidates = [(a, b, 1) for a, b in site.operands(value, NodeKind.Mul)]
    if division := site.made_by(value, NodeKind.Div):
        candidates.append((division.A, division.B, -1))
    for inner, factor, power in candidates:
        number = constant(factor, inner)
        if not number or not 0 < number < math.inf:
            continue
        # A named scalar may be a learned temperature, unless it is the usual scale.
        usual = (depth**-0.5, depth**-0.25) if depth else ()
        if factor.is_literal or any(is_close(number**power, scale, value) for scale in usual):
            inner, scale = _unscaled(site, inner, depth)
            return inner, scale * absorbed(factor) ** power
    return source(value), 1.0


def _product(site: Site, scores: Value) -> tuple[Value, Value, float] | None:
    """The query, the transposed key and the scale of unmasked scores."""
    values = [scores]
    for value in values:
        if matmul := site.made_by(value, NodeKind.MatMul):
            size = matmul.A.shape[-1]
            depth = size if isinstance(size, int) else 0
            unscaled, scale = _unscaled(site, scores, depth)
            if unscaled is not source(value):
                return None
            query, query_scale = _unscaled(site, matmul.A, depth)
            key, key_scale = _unscaled(site, matmul.B, depth)
            return query, key, scale * query_scale * key_scale
        node = producer(value)
        if node and node.key in (NodeKind.Mul.value, NodeKind.Div.value) and len(values) < 4:
            values += [operand for operand in node.inputs if operand and not operand.is_stored]
    return None


@dataclass(frozen=True)
class _Masking:
    """A way to read scores as unmasked ones and a mask."""

    unmasked: Value
    mask: Value | None = None
    fill: float | None = None
    """What replaces a hidden score, if the mask is boolean. Otherwise the mask is added."""
    hides_where_true: bool = False
    bias: Value | None = None
    """What is added before the mask."""


def _maskings(site: Site, scores: Value) -> Iterator[_Masking]:
    yield _Masking(scores)
    for unmasked, mask in site.operands(scores, NodeKind.Add):
        yield _Masking(unmasked, mask)
        for unbiased, bias in site.operands(unmasked, NodeKind.Add):
            yield _Masking(unbiased, mask, bias=bias)
    if where := site.made_by(scores, NodeKind.Where):
        limit = _ABSORBING.get(scores.dtype, -math.inf)
        if (fill := constant(where.Y, where.X)) is not None and fill <= limit:
            yield _Masking(where.X, where.condition, fill)
        if (fill := constant(where.X, where.Y)) is not None and fill <= limit:
            yield _Masking(where.Y, where.condition, fill, hides_where_true=True)


def _negated(site: Site, condition: Value | None) -> Value:
    negation = site.made_by(condition, NodeKind.Not)
    return negation.X if negation else site.Not(condition)


def _is_fixed(value: Value, depth: int = 12) -> bool:
    """Whether a value is a constant in a call that overrides no default."""
    if (node := value.producer) is None or not depth:
        return value.is_literal or value.has_default
    return all(_is_fixed(each, depth - 1) for each in node.inputs if each is not None)


def _visible(site: Site, masking: _Masking, scores: Value) -> Value | None:
    """The boolean mask. A fixed one is stored as an additive one, which saved weights hold."""
    if masking.mask is None or not _is_fixed(masking.mask):
        return _negated(site, masking.mask) if masking.hides_where_true else masking.mask
    where, zero = site.made_by(scores, NodeKind.Where), np.zeros((), scores.dtype.numpy)
    choices = (where.X, zero) if masking.hides_where_true else (zero, where.Y)
    additive = site.Where(masking.mask, *choices)
    additive.name = f"{scores.name}/constant"
    role, additive.role = additive.role, Role.BUFFER  # The comparison must not fold it away.
    visible: Value = site.Equal(additive, zero)
    additive.role = role
    return visible


def _may_hide_a_row(mask: Value, depth: int = 12) -> bool:
    """Whether a mask might be minus infinity along a whole row."""
    if not mask.is_float:
        return False
    if mask.is_stored:
        return bool(np.isneginf(mask.array.astype(np.float64)).any())
    node = producer(mask)
    if node and node.key == NodeKind.ConstantOfShape.value:
        return "value" in node.attributes and _may_hide_a_row(node.attributes["value"].value)
    if not depth or node is None or node.key not in _KEEP_FINITE:
        return True
    return any(_may_hide_a_row(value, depth - 1) for value in node.inputs if value is not None)


def _added(site: Site, masking: _Masking) -> Value | None:
    """All that is added to the scores, as torch takes it."""
    if masking.mask is None:
        return None
    if masking.bias is not None:
        return site.Add(masking.bias, masking.mask)
    mask = _without_zeros(site, source(masking.mask), masking.unmasked)
    if mask.is_literal and mask.fixed_size == 1 and mask.rank < 3 and mask.array.item() == 0:
        return None
    return mask


def _without_zeros(site: Site, mask: Value, scores: Value) -> Value:
    """A bias, without the mask of zeros that was added to it. Softmax ignores a zero's sign."""
    for bias, other in site.operands(mask, NodeKind.Add):
        fill = as_scalar(unexpanded(site, other)[0])
        if constant(fill, bias, doubtful=False) == 0 and _fits_into(other, scores):
            return bias
    return mask


def _fits_into(mask: Value, scores: Value) -> bool:
    """Whether broadcasting the two leaves the shape of the scores as it is."""
    if mask.dims is None or scores.dims is None or mask.rank > scores.rank:
        return False
    pairs = zip(reversed(mask.shape), reversed(scores.shape), strict=False)
    return all(same(size, 1) or same(size, wanted) for size, wanted in pairs)


def _as_boolean(site: Site, mask: Value | None) -> Value | None:
    """The condition of a mask that is 0 or minus infinity, which torch makes of it by itself."""
    where = site.made_by(mask, NodeKind.Where)
    if where and where.condition.dims is not None:
        choices = [constant(x, where.condition, doubtful=False) for x in (where.X, where.Y)]
        if choices == [0, -math.inf] and not _is_fixed(where.condition):
            return where.condition
    return mask


def _softmax_of(site: Site, weights: Value) -> tuple[Value, bool] | None:
    """The scores behind the weights, and whether a weight that is NaN is replaced by 0."""
    guarded = False
    if where := site.made_by(weights, NodeKind.Where):
        test = site.made_by(where.condition, NodeKind.IsNaN)
        guarded = bool(test) and source(test.X) is source(where.Y)
        if not guarded or constant(where.X, where.Y) != 0 or weights.use_count > 1:
            return None
        weights = where.Y
    softmax = site.made_by(weights, NodeKind.Softmax)
    if not softmax or weights.use_count > 1 + guarded or weights.rank < 2:
        return None
    return (softmax.input, guarded) if softmax.axis % weights.rank == weights.rank - 1 else None


@dataclass(frozen=True)
class _Operands:
    tensors: tuple[Value, Value, Value]
    """The query, the key and the value."""
    attributes: dict[str, float | None]
    whole_key: Value
    """The key with a head for each of the query's."""


def _operands(site: Site, scores: Value, factor: float = 1.0) -> _Operands | None:
    """Of attention whose unmasked scores are these times a factor."""
    if (product := _product(site, scores)) is None:
        return None
    query, swapped_key, scale = product
    value, scale = site.root.B, scale * factor
    if min(query.rank, swapped_key.rank, value.rank) < 2 or not 0 < scale < math.inf:
        return None
    if _keeps_its_roundings(query):
        return None
    key = last_two_swapped(site, swapped_key)
    depth = query.shape[-1]
    is_usual = isinstance(depth, int) and depth > 0 and is_close(scale, depth**-0.5, query)
    shared = _shared_heads(site, query, key, value)
    attributes = {"scale": None if is_usual else scale, "grouped": int(bool(shared))}
    own_key, value = shared or (key, value)
    return _Operands((query, own_key, value), attributes, key)


def _shared_heads(site: Site, query: Value, key: Value, value: Value) -> tuple[Value, Value] | None:
    """The key and the value before each of their heads was repeated for a group of the query's."""
    if not query.rank == key.rank == value.rank == 4 or not isinstance(query.shape[1], int):
        return None
    # Where a size of 0 would be copied, the batch is empty, and so is the result.
    keys, values = (repetition_of(site, x, by_target=True) for x in (key, value))
    if not (keys and values and keys.axis == values.axis == 1 and keys.count == values.count):
        return None
    has_all_heads = same(query.shape[1], key.shape[1]) and same(query.shape[1], value.shape[1])
    return (keys.data, values.data) if has_all_heads else None


def _cut_to_keys(site: Site, mask: Value | None, operands: _Operands) -> Value | None:
    """A mask that is cut to the length of the repeated key would keep that key alive."""
    key, cut = operands.tensors[1], site.made_by(mask, NodeKind.Slice)
    if not (mask and cut) or key is operands.whole_key:
        return mask
    try:
        bounds = (*cut.starts, *cut.ends, *(cut.steps or [1]))
        axes = [int(axis) % mask.rank for axis in cut.axes or ()]
    except Unknown:
        return mask
    if axes != [mask.rank - 1] or not same(bounds, (0, operands.whole_key.shape[2], 1)):
        return mask
    if same(cut.data.shape[-1], key.shape[2]):
        return source(cut.data)
    shorter: Value = site.at(cut.node).Slice(cut.data, [0], site.Shape(key, start=2, end=3), [-1])
    return shorter


def _named_site(site: Site) -> Site:
    """Where an exporter made up the products, the softmax still tells the module."""
    weights = producer(site.root.A)
    return site.at(weights) if weights and site.origin.provenance.scope is None else site


def _keeps_its_roundings(query: Value) -> bool:
    """In half precision, one call may differ from the steps by more than a thousandth.

    That is lost after a layer, which rounds as much. Where the query is the model's own input, it
    would be the only error, so the steps stay.
    """
    while (node := producer(query)) and node.key in _HEAD_SPLITTING:
        query = operands_of(node)[0]
    return query.dtype is DType.FLOAT16 and producer(query) is None


def _attention(site: Site) -> Value | None:
    if not (found := _softmax_of(site, site.root.A)):
        return None
    scores, guarded = found
    for masking in _maskings(site, scores):
        if not (operands := _operands(site, masking.unmasked)):
            continue
        if masking.fill is None:
            fill, mask = None, _added(site, masking)
        else:
            fill, mask = np.array(masking.fill, scores.dtype.numpy), _visible(site, masking, scores)
        nan_rows = mask is not None and not guarded and _may_hide_a_row(mask)
        return _named_site(site).DotProductAttention(
            *operands.tensors,
            _cut_to_keys(site, _as_boolean(site, mask) if fill is None else mask, operands),
            fill,
            **operands.attributes,
            nan_rows=int(nan_rows),
            zero_nans=int(guarded),
        )
    return None


def _capped_attention(site: Site) -> Value | None:
    """The scores are `tanh(scores / cap) * cap`."""
    scores, guarded = _softmax_of(site, site.root.A) or (None, False)
    if scores is None or guarded:
        return None
    for masking in _maskings(site, scores):
        squashed, cap = _unscaled(site, masking.unmasked, 0)
        tanh = masking.fill is None and site.made_by(squashed, NodeKind.Tanh)
        if tanh and (operands := _operands(site, tanh.input, cap)):
            mask = _cut_to_keys(site, _added(site, masking), operands)
            return site.CappedAttention(*operands.tensors, mask, cap=cap, **operands.attributes)
    return None


PATTERNS = (
    Pattern("attention", (NodeKind.MatMul,), _attention),
    Pattern("capped_attention", (NodeKind.MatMul,), _capped_attention),
)
