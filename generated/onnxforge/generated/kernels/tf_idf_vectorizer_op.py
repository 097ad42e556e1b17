# Generated from specs/text/TfIdfVectorizer.yaml. Do not edit.
"""The torch kernel of TfIdfVectorizer."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.lookup import find_numbers, find_strings
from ..library.kernels.ngrams import count_ngrams
from ..library.rules.lookup import listed_array
from ..library.rules.ngrams import ngram_trie, ngram_vocabulary, ngram_weights
from ..operators.tf_idf_vectorizer_op import TfIdfVectorizerRules


def TfIdfVectorizer(
    X: Any,
    *,
    max_gram_length: int | None = None,
    max_skip_count: int | None = None,
    min_gram_length: int | None = None,
    mode: str | None = None,
    ngram_counts: Sequence[int] | None = None,
    ngram_indexes: Sequence[int] | None = None,
    pool_int64s: Sequence[int] | None = None,
    pool_strings: Sequence[str] | None = None,
    weights: Sequence[float] | None = None,
    opset: int = 9,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            TfIdfVectorizerRules,
            {
                "X": X,
                "max_gram_length": max_gram_length,
                "max_skip_count": max_skip_count,
                "min_gram_length": min_gram_length,
                "mode": mode,
                "ngram_counts": ngram_counts,
                "ngram_indexes": ngram_indexes,
                "pool_int64s": pool_int64s,
                "pool_strings": pool_strings,
                "weights": weights,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[TfIdfVectorizerRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        (
            count_ngrams(
                find_strings(
                    live(node.X),
                    live(
                        ngram_vocabulary(
                            listed_array("pool", int64=node.pool_int64s, object=node.pool_strings)
                        )
                    ),
                    call.device,
                )
                if node.pool_strings
                else find_numbers(
                    live(node.X).long(),
                    live(
                        ngram_vocabulary(
                            listed_array("pool", int64=node.pool_int64s, object=node.pool_strings)
                        )
                    ),
                ),
                **live(
                    ngram_trie(
                        listed_array("pool", int64=node.pool_int64s, object=node.pool_strings),
                        node.ngram_counts,
                        node.ngram_indexes,
                        node.min_gram_length,
                        node.max_gram_length,
                    )
                ),
                skips=live(node.max_skip_count),
            ).clamp(max=1)
            if node.mode == "IDF"
            else count_ngrams(
                find_strings(
                    live(node.X),
                    live(
                        ngram_vocabulary(
                            listed_array("pool", int64=node.pool_int64s, object=node.pool_strings)
                        )
                    ),
                    call.device,
                )
                if node.pool_strings
                else find_numbers(
                    live(node.X).long(),
                    live(
                        ngram_vocabulary(
                            listed_array("pool", int64=node.pool_int64s, object=node.pool_strings)
                        )
                    ),
                ),
                **live(
                    ngram_trie(
                        listed_array("pool", int64=node.pool_int64s, object=node.pool_strings),
                        node.ngram_counts,
                        node.ngram_indexes,
                        node.min_gram_length,
                        node.max_gram_length,
                    )
                ),
                skips=live(node.max_skip_count),
            )
        )
        * live(ngram_weights(node.weights, node.ngram_indexes))
        if node.weights and node.mode != "TF"
        else count_ngrams(
            find_strings(
                live(node.X),
                live(
                    ngram_vocabulary(
                        listed_array("pool", int64=node.pool_int64s, object=node.pool_strings)
                    )
                ),
                call.device,
            )
            if node.pool_strings
            else find_numbers(
                live(node.X).long(),
                live(
                    ngram_vocabulary(
                        listed_array("pool", int64=node.pool_int64s, object=node.pool_strings)
                    )
                ),
            ),
            **live(
                ngram_trie(
                    listed_array("pool", int64=node.pool_int64s, object=node.pool_strings),
                    node.ngram_counts,
                    node.ngram_indexes,
                    node.min_gram_length,
                    node.max_gram_length,
                )
            ),
            skips=live(node.max_skip_count),
        ).clamp(max=1)
        if node.mode == "IDF"
        else count_ngrams(
            find_strings(
                live(node.X),
                live(
                    ngram_vocabulary(
                        listed_array("pool", int64=node.pool_int64s, object=node.pool_strings)
                    )
                ),
                call.device,
            )
            if node.pool_strings
            else find_numbers(
                live(node.X).long(),
                live(
                    ngram_vocabulary(
                        listed_array("pool", int64=node.pool_int64s, object=node.pool_strings)
                    )
                ),
            ),
            **live(
                ngram_trie(
                    listed_array("pool", int64=node.pool_int64s, object=node.pool_strings),
                    node.ngram_counts,
                    node.ngram_indexes,
                    node.min_gram_length,
                    node.max_gram_length,
                )
            ),
            skips=live(node.max_skip_count),
        )
    )
