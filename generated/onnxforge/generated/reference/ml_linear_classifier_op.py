# Generated from specs/ml/LinearClassifier.yaml. Do not edit.
"""The NumPy reference of LinearClassifier."""

from typing import Any

from ..library.reference.scores import classified, linear_scores


def LinearClassifier(
    *,
    X: Any,
    classlabels_ints: Any,
    classlabels_strings: Any,
    coefficients: Any,
    intercepts: Any,
    multi_class: Any,
    post_transform: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return classified(
        linear_scores(X, coefficients, intercepts),
        classlabels_ints or classlabels_strings,
        post_transform,
    )
