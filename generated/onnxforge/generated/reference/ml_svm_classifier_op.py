# Generated from specs/ml/SVMClassifier.yaml. Do not edit.
"""The NumPy reference of SVMClassifier."""

from typing import Any

from ..library.reference.scores import classified, linear_scores, one_against_one, similarities


def SVMClassifier(
    *,
    X: Any,
    classlabels_ints: Any,
    classlabels_strings: Any,
    coefficients: Any,
    kernel_params: Any,
    kernel_type: Any,
    post_transform: Any,
    prob_a: Any,
    prob_b: Any,
    rho: Any,
    support_vectors: Any,
    vectors_per_class: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return (
        one_against_one(
            similarities(X, support_vectors, kernel_type, kernel_params),
            vectors_per_class,
            coefficients,
            rho,
            prob_a,
            prob_b,
            classlabels_ints or classlabels_strings or (),
            post_transform,
        )
        if any(vectors_per_class or ())
        else classified(
            linear_scores(X, coefficients, rho[:1]),
            classlabels_ints or classlabels_strings or (),
            post_transform,
        )
    )
