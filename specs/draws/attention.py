"""Operands of attention."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from onnxforge.core.types import Array, DType
from onnxforge.rules.drawing import RUNS, Draw, Sample, Size, in_run

from .basic import choice, integer, integers, tensor


def moderate(draw: Draw, *shape: int | None) -> Sample:
    """Small values, whose softmax does not come down to a single key."""
    # Infinite operands can make all scores of a row minus infinity: see docs/limits.md.
    return tensor(draw, shape, low=-2, high=2, finite=False, infinities=False)


def with_heads(draw: Draw, apart: bool, batch: int, heads: int, length: int, depth: int) -> Sample:
    shape = (batch, heads, length, depth) if apart else (batch, length, heads * depth)
    return moderate(draw, *shape)


def total_size(length: int, past: int) -> int:
    return Size.of([in_run(length, run) + past for run in range(RUNS)])


def visible_keys(draw: Draw, shape: Sequence[int]) -> Sample:
    """Flags, of which the first of each row is set."""

    def flags(sizes: tuple[int, ...], generator: np.random.Generator) -> Array:
        visible = generator.integers(2, size=sizes, dtype=np.int32)
        visible[..., 0] = 1
        return visible

    return draw.fresh(shape, flags)


def padding_mask(draw: Draw, batch: int, length: int, total: int, runs: bool) -> Sample | None:
    """A mask that leaves a key visible. With `runs`, it may give starts as well as ends.

    With all keys hidden, the result is only what rounding leaves of scores near the filter value.
    """
    ends = integers(draw, batch, 1, total)
    match choice(draw, None, "ends", "keys", "pairs", "runs" if runs else None):
        case "ends":
            return draw.numbers(ends, DType.INT32)
        case "runs":
            starts = [integer(draw, 0, end - 1) for end in ends]
            return draw.numbers(ends + starts, DType.INT32)
        case "keys":
            return visible_keys(draw, [batch, total])
        case "pairs":
            return visible_keys(draw, [batch, length, total])
    return None


def score_modifier(draw: Draw, dtype: str, shape: Sequence[int]) -> Any:
    """A graph from one tensor to another like it."""
    stand_in = tensor(draw, shape, dtype=dtype)

    def build(x: Sample) -> list[Sample]:
        other = tensor(draw, choice(draw, [], shape[-1:]), dtype=dtype, low=-2, high=2)
        return [draw.op(choice(draw, "Add", "Mul"), x, other)]

    return draw.body([stand_in], build, grow=False)


def router_logits(draw: Draw, shape: Sequence[int], dtype: str) -> Sample:
    """No two of a row are near, so that rounding does not change which experts are chosen."""

    def fill(sizes: tuple[int, ...], generator: np.random.Generator) -> Array:
        ranks = generator.random(sizes).argsort(axis=1)
        return (ranks * 0.75 - 1).astype(DType(dtype).numpy)

    return draw.fresh(shape, fill)
