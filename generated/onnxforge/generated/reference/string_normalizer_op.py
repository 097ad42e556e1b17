# Generated from specs/text/StringNormalizer.yaml. Do not edit.
"""The NumPy reference of StringNormalizer."""

from typing import Any

from ..library.reference._string_normalizer_op import without_stopwords


def StringNormalizer(
    *,
    X: Any,
    case_change_action: Any,
    is_case_sensitive: Any,
    locale: Any,
    stopwords: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return without_stopwords(X, stopwords or (), case_change_action, is_case_sensitive)
