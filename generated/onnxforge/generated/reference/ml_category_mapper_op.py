# Generated from specs/ml/CategoryMapper.yaml. Do not edit.
"""The NumPy reference of CategoryMapper."""

from typing import Any

from ..library.reference.lookup import mapped


def CategoryMapper(
    *,
    X: Any,
    cats_int64s: Any,
    cats_strings: Any,
    default_int64: Any,
    default_string: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return (
        mapped(X, cats_strings, cats_int64s, default_int64)
        if X.dtype.kind == "O"
        else mapped(X, cats_int64s, cats_strings, default_string)
    )
