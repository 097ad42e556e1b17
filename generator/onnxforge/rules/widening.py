"""A spec's `widen:` entry: computing in another type where torch lacks an operation."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from onnxforge.core.types import TYPE_GROUPS, DType


@dataclass(frozen=True)
class Widening:
    working: DType
    """The type that the operation sees."""
    ordered: bool = False
    """The top bit is flipped, so that uint64 values keep their order as int64."""
    interned: bool = False
    """Strings are replaced by their positions in a table."""


_UNSIGNED = {DType.UINT16: Widening(DType.INT32), DType.UINT32: Widening(DType.INT64)}

WIDENINGS: dict[str, dict[DType, Widening]] = {
    "unsigned": {**_UNSIGNED, DType.UINT64: Widening(DType.INT64)},
    "ordered": {**_UNSIGNED, DType.UINT64: Widening(DType.INT64, ordered=True)},
    "half": dict.fromkeys((DType.FLOAT16, DType.BFLOAT16), Widening(DType.FLOAT)),
    "float8": dict.fromkeys((*TYPE_GROUPS["float8"], DType.FLOAT8E8M0), Widening(DType.FLOAT)),
    "strings": {DType.STRING: Widening(DType.INT64, interned=True)},
}


def find_widening(names: Sequence[str], dtype: DType) -> Widening | None:
    return next((WIDENINGS[name][dtype] for name in names if dtype in WIDENINGS[name]), None)
