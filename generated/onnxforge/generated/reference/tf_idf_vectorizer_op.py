# Generated from specs/text/TfIdfVectorizer.yaml. Do not edit.
from ..library.reference._tf_idf_vectorizer_op import ngram_frequencies


def TfIdfVectorizer(
    X, max_gram_length, max_skip_count, min_gram_length, mode, ngram_counts, ngram_indexes,
    pool_int64s, pool_strings, weights, **_,
):
    return ngram_frequencies(
        X, pool_int64s or pool_strings, ngram_counts, ngram_indexes,
        range(min_gram_length, max_gram_length + 1), max_skip_count, mode, weights,
    )
