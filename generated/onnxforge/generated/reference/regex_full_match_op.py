# Generated from specs/text/RegexFullMatch.yaml. Do not edit.
from ..library.reference._regex_full_match_op import fully_matched


def RegexFullMatch(X, pattern, **_):
    return fully_matched(X, pattern or "")
