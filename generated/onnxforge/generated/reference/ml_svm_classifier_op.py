# Generated from specs/ml/SVMClassifier.yaml. Do not edit.
from ..library.reference.scores import classified, linear_scores, one_against_one, similarities


def SVMClassifier(
    X, classlabels_ints, classlabels_strings, coefficients, kernel_params, kernel_type,
    post_transform, prob_a, prob_b, rho, support_vectors, vectors_per_class, **_,
):
    let_names = lambda: classlabels_ints or classlabels_strings or ()
    return (
        one_against_one(
            similarities(X, support_vectors, kernel_type, kernel_params), vectors_per_class,
            coefficients, rho, prob_a, prob_b, let_names(), post_transform,
        )
        if any(vectors_per_class or ())
        else classified(linear_scores(X, coefficients, rho[:1]), let_names(), post_transform)
    )
