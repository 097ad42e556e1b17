# Generated from specs/text/StringSplit.yaml. Do not edit.
"""The NumPy reference of StringSplit."""

from typing import Any

from ..library.reference._string_split_op import substrings


def StringSplit(*, X: Any, delimiter: Any, maxsplit: Any, opset: Any, output_count: Any) -> Any:
    return substrings(X, delimiter, maxsplit)
