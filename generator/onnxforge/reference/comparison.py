"""Telling whether two results agree, and by how much they do not."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from onnxforge.core.types import Array, DType

Tolerance = Callable[[Array], Array | float]
"""The error allowed in each element of an expected float tensor."""

_SPREAD = 4
"""How far beyond the spread of the perturbed results a correct result may lie."""


def disagreement(
    expected: Any, actual: Any, tolerance: Tolerance | None, perturbed: Sequence[Any] = ()
) -> str | None:
    """What is wrong with `actual`, or None. Without a tolerance, only types and shapes count.

    `perturbed` are results that rounding alone could have given instead of `expected`.
    """
    if isinstance(expected, dict) and isinstance(actual, dict):
        if set(expected) != set(actual):
            return f"the keys are {sorted(actual)}, but should be {sorted(expected)}"

        def as_array(items: dict[Any, Any]) -> Array:
            array = np.array([np.asarray(items[key]).item() for key in expected])
            return array.astype(np.float32) if array.dtype.kind == "f" else array

        others = list(map(as_array, perturbed))
        return disagreement(as_array(expected), as_array(actual), tolerance, others)
    if isinstance(expected, list) and isinstance(actual, list):
        if any(len(other) != len(expected) for other in perturbed):
            return None
        if len(expected) != len(actual):
            return f"it has {len(actual)} elements, but should have {len(expected)}"
        for index, (wanted, found) in enumerate(zip(expected, actual, strict=True)):
            if fault := disagreement(wanted, found, tolerance, [p[index] for p in perturbed]):
                return f"in element {index}, {fault}"
        return None
    if isinstance(expected, np.ndarray) and isinstance(actual, np.ndarray):
        return _tensor_disagreement(expected, actual, tolerance, perturbed)
    if expected is None and actual is None:
        return None
    return f"it is {type(actual).__name__}, but should be {type(expected).__name__}"


def _tensor_disagreement(
    expected: Array, actual: Array, tolerance: Tolerance | None, perturbed: Sequence[Array]
) -> str | None:
    dtype = DType.of(expected)
    if DType.of(actual) is not dtype:
        return f"the type is {DType.of(actual)}, but should be {dtype}"
    if any(other.shape != expected.shape for other in perturbed):
        return None
    if actual.shape != expected.shape:
        return f"the shape is {list(actual.shape)}, but should be {list(expected.shape)}"
    if tolerance is None:
        return None
    if dtype.is_float or dtype.startswith("complex"):
        error = distance(expected, actual)
        spread = np.max([distance(expected, other) for other in perturbed], 0) if perturbed else 0
        wrong = error > tolerance(expected) + _SPREAD * spread
    else:
        wrong = np.asarray(expected != actual)
        for other in perturbed:
            wrong = wrong & (other == expected)
        error = wrong if dtype is DType.STRING else np.maximum(distance(expected, actual), wrong)
    if not wrong.any():
        return None
    worst = np.unravel_index(np.argmax(np.where(wrong, error, -1)), wrong.shape)
    size = "" if dtype is DType.STRING else f", by up to {error[worst]:.3g}"
    found, wanted = (np.asarray(array[worst]).item() for array in (actual, expected))
    return (
        f"{wrong.sum()} of {wrong.size} elements differ{size}: "
        f"at {list(map(int, worst))} it is {found!r}, but should be {wanted!r}"
    )


def distance(expected: Array, actual: Array) -> Array:
    """The absolute error. It is 0 between two NaNs, and infinite between a NaN and a number."""
    wide = np.complex128 if expected.dtype.kind == "c" else np.float64
    with np.errstate(all="ignore"):
        left, right = expected.astype(wide), actual.astype(wide)
        equal = (left == right) | (np.isnan(left) & np.isnan(right))
        return np.where(equal, 0, np.nan_to_num(np.abs(left - right), nan=np.inf, posinf=np.inf))


def magnitude(array: Array) -> Array:
    """Absolute values in double precision, with 0 for whatever is not finite."""
    with np.errstate(all="ignore"):
        values = np.abs(array if array.dtype.kind == "c" else array.astype(np.float64))
    return np.where(np.isfinite(values), values, 0).astype(np.float64)


def model_tolerance(expected: Array) -> Array:
    """What a real model must meet: 1e-3 of each value, plus 1e-3 of the largest (or of 1)."""
    sizes = magnitude(expected)
    relative = {DType.FLOAT16: 1e-2, DType.BFLOAT16: 5e-2}.get(DType.of(expected), 1e-3)
    return relative * (sizes + sizes.max(initial=1.0))
