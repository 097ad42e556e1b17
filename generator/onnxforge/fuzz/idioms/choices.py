"""Choices that take several steps."""

from __future__ import annotations

import numpy as np

from onnxforge.core.types import DType
from onnxforge.fuzz.idioms.steps import either, floats, miss, size_of
from onnxforge.generated.library.draws.basic import chance, choice, integer, shuffled, size, tensor
from onnxforge.rules.drawing import Draw, Sample


def weighted_choice(draw: Draw) -> Sample:
    """Integers that are compared as floats, and chosen by multiplying."""
    x = tensor(draw, dtype=choice(draw, "int32", "int64"), special=True)
    limit = np.float32(choice(draw, 0, 0, 2, -1.5, 2**24))
    comparison = choice(draw, "Less", "Greater", "LessOrEqual", "Equal")
    mask = draw.op(comparison, draw.op("Cast", x, to=DType.FLOAT.code), np.array(limit))
    opposite = draw.op("Not", tensor(draw, x.shape, dtype="bool") if miss(draw) else mask)
    choices = [tensor(draw, x.shape, dtype=x.dtype) for _ in range(2)]
    terms = [
        either(draw, "Mul", draw.op("Cast", chosen, to=x.dtype.code), value)
        for chosen, value in zip((mask, opposite), choices, strict=True)
    ]
    return draw.op("Add", *shuffled(draw, terms))


def mask_and_back(draw: Draw) -> Sample:
    numbers = (1 if miss(draw) else 0, 0 if miss(draw) else choice(draw, -1e9, -np.inf))
    visible, hidden = (np.array(number, np.float32) for number in numbers)
    additive = draw.op("Where", tensor(draw, dtype="bool"), visible, hidden)
    return draw.op("Cast", additive, to=DType.BOOL.code)


def negations(draw: Draw) -> Sample:
    """A script spells `1 - x` and `not x.all()` with a negation more than they need."""
    x = tensor(draw, dtype=choice(draw, "float", "int32"), special=True)
    total = either(draw, "Add", draw.op("Neg", x), 1)
    return draw.op("Not", draw.op("Not", draw.op("Less", total, x)))


def tested_squeeze(draw: Draw) -> Sample:
    """An axis is dropped if its size is 1. What follows may or may not need that."""
    x = floats(draw, [size(draw, 1), size(draw, 1), size(draw, 1, 1)])
    is_one = draw.op("Equal", size_of(draw, x, 2), np.array(1))
    dropped = draw.body([], lambda: [draw.op("Squeeze", x, axes=[2])], grow=False)
    kept = draw.body([], lambda: [draw.op("Identity", x)], grow=False)
    y = draw.op("If", is_one, then_branch=dropped, else_branch=kept)
    return draw.op("Transpose", y, perm=[1, 0]) if chance(draw, 0.7) else draw.op("Neg", y)


def zero_state(draw: Draw) -> Sample:
    x = tensor(draw, [size(draw, 1, 3, fixed=True), 2, 2], dtype="float", low=-3, high=3)
    op_type, gates = choice(draw, ("LSTM", 4), ("GRU", 3), ("RNN", 1))
    weights = [tensor(draw, [1, gates, n], dtype="float", low=-1, high=1) for n in (2, 1)]
    states = [
        draw.op("Expand", np.array(miss(draw), np.float32), [1, 2, 1])
        for _ in range(integer(draw, 1, 2) if op_type == "LSTM" else 1)
    ]
    return draw.op(op_type, x, *weights, None, None, *states, hidden_size=1)
