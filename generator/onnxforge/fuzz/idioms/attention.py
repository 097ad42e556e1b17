"""Attention, and rotary position embedding."""

from __future__ import annotations

import numpy as np

from onnxforge.core.types import Array, DType
from onnxforge.fuzz.idioms.steps import (
    cut,
    either,
    floats,
    joined_sizes,
    miss,
    scaled,
    size_of,
)
from onnxforge.generated.library.draws.basic import (
    axis_of,
    broadcastable,
    chance,
    choice,
    integer,
    is_fixed,
    shuffled,
    size,
    tensor,
)
from onnxforge.rules.drawing import Draw, Sample


def _transposed_key(draw: Draw, key: Sample) -> Sample:
    *batch, rows, columns = key.shape
    is_square = rows == columns and is_fixed([rows, columns])
    if batch and 0 not in batch and chance(draw, 0.3):
        swapped = draw.op(
            "Transpose", draw.op("Reshape", key, shape=[-1, rows, columns]), perm=[0, 2, 1]
        )
        target = [*batch, rows, columns] if is_square and miss(draw) else [*batch, columns, rows]
        return draw.op("Reshape", swapped, shape=target)
    return draw.op("Transpose", key, perm=[*range(len(batch)), key.rank - 1, key.rank - 2])


def _with_spoiled_key(draw: Draw, key: Sample) -> Sample:
    """Keys of which the last holds a NaN or an infinity, as padding may.

    The first stays finite: where every score of a row is minus infinity, torch gives zeros.
    """
    spoiled = choice(draw, np.nan, np.inf, -np.inf)

    def fill(sizes: tuple[int, ...], generator: np.random.Generator) -> Array:
        keys = generator.uniform(-2, 2, sizes).astype(key.dtype.numpy)
        keys[..., 1:, 0][..., -1:] = spoiled
        return keys

    return draw.fresh(key.shape, fill)


def _with_repeated_heads(draw: Draw, x: Sample) -> Sample:
    """Each head twice in a row, or as a near miss all of them twice."""
    batch, heads, length, depth = (size_of(draw, x, axis) for axis in range(4))
    counts = [1, 2, 1, 1, 1] if miss(draw) else [1, 1, 2, 1, 1]
    spread = draw.op("Unsqueeze", x, axes=[counts.index(2)])
    spread = draw.op(choice(draw, "Expand", "Tile"), spread, counts)
    target = joined_sizes(draw, batch, draw.op("Add", heads, heads), length, depth)
    return draw.op("Reshape", spread, target, allowzero=int(0 in x.shape))


def attention(draw: Draw) -> Sample:
    query = floats(draw, [*[None] * integer(draw, 1, 3), size(draw, 1)], infinities=False)
    dtype, depth = query.dtype, query.shape[-1]
    batch = broadcastable(draw, query.shape[:-2], grow=False) if miss(draw) else query.shape[:-2]
    key = tensor(draw, [*batch, size(draw, 1), depth], dtype=dtype, low=-2, high=2)
    masking = choice(draw, "none", "add", "add", "where", "where")
    is_guarded = chance(draw, 0.3)
    if (masking != "add" or is_guarded) and chance(draw, 0.4):
        key = _with_spoiled_key(draw, key)
    value = tensor(draw, [*key.shape[:-1], size(draw, 1)], dtype=dtype)
    if query.rank == 4 and is_fixed(query.shape[1:2]) and query.shape[1] and chance(draw, 0.6):
        query = draw.op("Concat", [query, draw.op("Neg", query)], axis=1)
        if key.rank == 4 and key.shape[1] * 2 == query.shape[1]:
            key, value = (_with_repeated_heads(draw, x) for x in (key, value))
        else:
            query = cut(draw, query, 1, 0, query.shape[1] // 2)
    scale = choice(draw, depth**-0.5, 0.3)
    early = chance(draw, 0.3)
    scores = draw.op(
        "MatMul", scaled(draw, query, scale) if early else query, _transposed_key(draw, key)
    )
    scores = scores if early or miss(draw) else scaled(draw, scores, scale)
    if chance(draw, 0.25):
        cap = draw.op("Constant", value=np.array(4, dtype.numpy))
        scores = either(draw, "Mul", draw.op("Tanh", draw.op("Div", scores, cap)), cap)
    if masking == "add" and chance(draw, 0.2):
        bias = tensor(
            draw, broadcastable(draw, scores.shape, grow=False), dtype=dtype, low=-3, high=3
        )
        scores = either(draw, "Add", scores, bias)
    shape = broadcastable(draw, scores.shape, grow=False)
    fill = np.array(choice(draw, -np.inf, dtype.limits[0], -100), dtype.numpy)
    match masking:
        case "add" if chance(draw):
            scores = either(draw, "Add", scores, tensor(draw, shape, dtype=dtype, low=-9, high=9))
        case "add" if dtype is not DType.FLOAT16 or fill != dtype.limits[0]:
            mask = draw.op("Where", tensor(draw, shape, dtype="bool"), np.zeros_like(fill), fill)
            scores = either(draw, "Add", scores, mask)
        case "where":
            scores = draw.op(
                "Where", tensor(draw, shape, dtype="bool"), *shuffled(draw, [scores, fill])
            )
    axis = axis_of(draw, scores, negative=False) if miss(draw) else scores.rank - 1
    weights = draw.op("Softmax", scores, axis=axis)
    if is_guarded:
        weights = draw.op("Where", draw.op("IsNaN", weights), np.zeros_like(fill), weights)
    return draw.op("MatMul", weights, value)


def _joined_pairs(draw: Draw, first: Sample, second: Sample, interleaved: bool) -> Sample:
    if not (interleaved and is_fixed(first.shape[-1:])):
        return draw.op("Concat", [first, second], axis=-1)
    stacked = draw.op(
        "Concat", [draw.op("Unsqueeze", x, axes=[-1]) for x in (first, second)], axis=-1
    )
    return draw.op("Reshape", stacked, shape=[*[0] * (first.rank - 1), 2 * first.shape[-1]])


def rotary(draw: Draw) -> Sample:
    pairs, rest = integer(draw, 1, 3), choice(draw, 0, 0, 1, 2)
    whole = floats(draw, [*[None] * integer(draw, 0, 2), 2 * pairs + rest])
    x = cut(draw, whole, -1, 0, 2 * pairs) if rest else whole
    interleaved, by_pair = chance(draw), chance(draw)
    if interleaved != miss(draw):
        first, second = (cut(draw, x, -1, start, step=2) for start in (0, 1))
    elif chance(draw):
        first, second = draw.op("Split", x, split=[pairs, pairs], axis=-1, _outputs=2)
    else:
        first, second = cut(draw, x, -1, 0, pairs), cut(draw, x, -1, pairs)
    if miss(draw):
        first, second = second, first
    shape = broadcastable(draw, (first if by_pair else x).shape, grow=miss(draw))
    cos, sin = (tensor(draw, shape, dtype=x.dtype, low=-1, high=1, new=True) for _ in range(2))
    if by_pair:
        left = draw.op("Sub", either(draw, "Mul", first, cos), either(draw, "Mul", second, sin))
        crossed = either(draw, "Mul", first, cos if miss(draw) else sin)
        right = either(draw, "Add", either(draw, "Mul", second, cos), crossed)
        y = _joined_pairs(draw, left, right, interleaved)
    else:
        turned = _joined_pairs(draw, draw.op("Neg", second), first, interleaved)
        y = either(draw, "Add", either(draw, "Mul", x, cos), either(draw, "Mul", turned, sin))
    if not rest or y.rank > x.rank or y.shape != x.shape or not is_fixed(y.shape[-1:]):
        return y
    return draw.op("Concat", [y, cut(draw, whole, -1, 2 * pairs - miss(draw))], axis=-1)


def merged_heads(draw: Draw) -> Sample:
    """Attention by products of three axes, whose first holds the batch and the heads."""
    batch, heads, length = size(draw, 1, 3), integer(draw, 2, 3), integer(draw, 1, 3)
    query, key, value = (
        tensor(draw, [batch, heads, length, 2], dtype="float", low=-2, high=2) for _ in range(3)
    )
    leading: list[Sample | int] = [size_of(draw, query, 0), heads]
    operands = [draw.op("Reshape", x, shape=[-1, length, 2]) for x in (query, key, value)]
    scores = draw.op("MatMul", operands[0], draw.op("Transpose", operands[1], perm=[0, 2, 1]))
    weights = draw.op("Softmax", scaled(draw, scores, 0.5), axis=0 if miss(draw) else -1)
    x = draw.op("MatMul", weights, operands[2])
    leading = leading[::-1] if miss(draw) else leading
    return draw.op("Reshape", x, joined_sizes(draw, *leading, length, 2), allowzero=1)


def restated_shape(draw: Draw) -> Sample:
    """Attention whose result is reshaped to the shape that it has, or nearly so."""
    x = tensor(draw, [size(draw, 1, 3), 2, size(draw, 1, 3), 2], dtype="float", low=-2, high=2)
    x = draw.op("Concat", [x, x], axis=2)
    batch, length = size_of(draw, x, 0), size_of(draw, x, 2)
    key = draw.op("Reshape", x, joined_sizes(draw, -1, length, 2))
    key = draw.op("Transpose", key, perm=[0, 2, 1])
    key = draw.op("Reshape", key, joined_sizes(draw, batch, 2, 2, length))
    y = draw.op("MatMul", draw.op("Softmax", draw.op("MatMul", x, key), axis=-1), x)
    sizes: list[Sample | int] = [batch, length, 2, 2] if miss(draw) else [batch, 2, length, 2]
    return draw.op("Reshape", y, joined_sizes(draw, *sizes), allowzero=1)
