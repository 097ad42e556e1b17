# Generated from specs/text/StringSplit.yaml. Do not edit.
from ..library.reference._string_split_op import substrings


def StringSplit(X, delimiter, maxsplit, **_):
    return substrings(X, delimiter, maxsplit)
