# Generated from specs/text/RegexFullMatch.yaml. Do not edit.
"""The NumPy reference of RegexFullMatch."""

from typing import Any

from ..library.reference._regex_full_match_op import fully_matched


def RegexFullMatch(*, X: Any, pattern: Any, opset: Any, output_count: Any) -> Any:
    return fully_matched(X, pattern or "")
