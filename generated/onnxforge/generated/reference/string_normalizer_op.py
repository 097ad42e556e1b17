# Generated from specs/text/StringNormalizer.yaml. Do not edit.
from ..library.reference._string_normalizer_op import without_stopwords


def StringNormalizer(X, case_change_action, is_case_sensitive, stopwords, **_):
    return without_stopwords(X, stopwords or (), case_change_action, is_case_sensitive)
