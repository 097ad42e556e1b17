# Generated from specs/rules/lookup.py. Do not edit.
"""Tables made from attributes."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from onnxforge.core.graph import Value
from onnxforge.core.types import Array

from .operands import buffer


def listed_array(what: str, tensor: Value | None = None, **lists: Sequence[Any] | None) -> Array:
    """The one given attribute of several alternatives. A keyword names its NumPy type."""
    given = [np.array(items, dtype) for dtype, items in lists.items() if items]
    given += [] if tensor is None else [tensor.array.ravel()]
    if len(given) != 1:
        raise ValueError(f"it needs exactly one attribute for its {what}")
    return given[0]


def lookup_table(
    x: Value, keys: Sequence[Any] | Array, entries: Array, default: Any, last_wins: bool = True
) -> dict[str, Any]:
    """The arguments of `look_up`: distinct sorted keys, and their entries before the default."""
    keys = np.asarray(keys, object if x.dtype == "string" else None)
    if len(keys) != len(entries):
        raise ValueError(f"it has {len(keys)} keys, but {len(entries)} values")
    if len(keys) and isinstance(keys[0], str) != (x.dtype == "string"):
        raise ValueError(f"its keys do not fit an input of type {x.dtype}")
    step = -1 if last_wins else 1
    keys, first = np.unique(keys[::step], return_index=True)
    entries = np.append(entries[::step][first], np.array(default, entries.dtype))
    return {"keys": buffer(keys, "keys"), "entries": buffer(entries, "entries")}
