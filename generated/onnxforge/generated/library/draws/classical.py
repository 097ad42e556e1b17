# Generated from specs/draws/classical.py. Do not edit.
"""The attributes and inputs of classical models."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from onnxforge.core.types import DType, Type
from onnxforge.rules.drawing import RUNS, Draw, Sample

from .basic import chance, choice, integer, number, size, tensor

_MODES = ("BRANCH_LEQ", "BRANCH_LT", "BRANCH_GTE", "BRANCH_GT", "BRANCH_EQ", "BRANCH_NEQ")


def random_floats(draw: Draw, count: int, low: float = -1, high: float = 1) -> list[float]:
    return [number(draw, low, high) for _ in range(count)]


def random_transform(draw: Draw) -> str:
    return choice(draw, "NONE", "NONE", "LOGISTIC", "SOFTMAX", "SOFTMAX_ZERO", "PROBIT")


def random_keys(draw: Draw, dtype: str, count: int) -> list[Any]:
    """Distinct values of the kind that random tensors hold."""
    pool: list[Any] = ["a", "b", "A", "cat", "é", "", "two words", 'x"']
    if dtype != "string":
        pool = [*range(-4, 5)] if DType(dtype).is_integer else [step / 2 for step in range(-4, 5)]
    return draw.random.sample(pool, count)


def feature_rows(draw: Draw, special: bool = False) -> Sample:
    shape = [size(draw), integer(draw, 1, 4)][chance(draw, 0.15) :]
    return tensor(draw, shape, special=True) if special else tensor(draw, shape, low=-2, high=2)


def random_map(draw: Draw, kind: str, keys: Sequence[Any]) -> Sample:
    """A map with some of the keys. Its strings are numerals."""
    parsed = Type.parse(kind)

    def entry() -> Any:
        whole = integer(draw, -9, 9)
        return str(whole) if parsed.dtype is DType.STRING else parsed.dtype.numpy.type(whole / 2)

    chosen = draw.random.sample(list(keys), integer(draw, 1, len(keys)))
    return draw.input(parsed, [{key: entry() for key in chosen} for _ in range(RUNS)])


@dataclass
class RandomForest:
    """A leaf has the mode LEAF. `yes` and `no` count from the first node of the same tree."""

    trees: list[int] = field(default_factory=list)
    ids: list[int] = field(default_factory=list)
    modes: list[str] = field(default_factory=list)
    yes: list[int] = field(default_factory=list)
    no: list[int] = field(default_factory=list)

    @property
    def leaves(self) -> list[int]:
        return [index for index, mode in enumerate(self.modes) if mode == "LEAF"]

    @property
    def branches(self) -> list[int]:
        return [index for index, mode in enumerate(self.modes) if mode != "LEAF"]

    def of_leaves(self, column: list[int], repeats: int) -> list[int]:
        return [column[leaf] for leaf in self.leaves for _ in range(repeats)]

    def sides(self, column: list[int]) -> tuple[list[int], list[int]]:
        """One child of each branch, by its place among leaves or branches, and which it is."""
        children = [index - self.ids[index] + column[index] for index in self.branches]
        is_leaf = [int(child in self.leaves) for child in children]
        pairs = zip(children, is_leaf, strict=True)
        return [(self.leaves if leaf else self.branches).index(c) for c, leaf in pairs], is_leaf


def random_forest(draw: Draw, lone_leaves: bool = True) -> RandomForest:
    forest = RandomForest()
    for tree in range(integer(draw, 1, 3)):
        node, count = 0, 1
        while node < count:
            splits = count < 9 and chance(draw, 0.5 if node else 0.9 if lone_leaves else 1)
            forest.trees.append(tree)
            forest.ids.append(node)
            forest.modes.append(choice(draw, *_MODES) if splits else "LEAF")
            forest.yes.append(count * splits)
            forest.no.append((count + 1) * splits)
            node, count = node + 1, count + 2 * splits
    return forest


def random_thresholds(draw: Draw, count: int) -> list[float]:
    return [integer(draw, -3, 3) / 2 for _ in range(count)]


def random_sets(draw: Draw, count: int, dtype: DType) -> Any:
    sets = [[*random_keys(draw, "float", integer(draw, 1, 6)), math.nan] for _ in range(count)]
    return np.concatenate(sets).astype(dtype.numpy) if count else None
