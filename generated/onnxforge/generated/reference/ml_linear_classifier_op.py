# Generated from specs/ml/LinearClassifier.yaml. Do not edit.
from ..library.reference.scores import classified, linear_scores


def LinearClassifier(
    X, classlabels_ints, classlabels_strings, coefficients, intercepts, post_transform, **_
):
    return classified(
        linear_scores(X, coefficients, intercepts), classlabels_ints or classlabels_strings,
        post_transform,
    )
