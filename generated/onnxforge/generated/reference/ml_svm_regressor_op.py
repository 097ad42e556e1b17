# Generated from specs/ml/SVMRegressor.yaml. Do not edit.
import numpy as np
from ..library.reference.scores import linear_scores, post_transformed, similarities


def SVMRegressor(
    X, coefficients, kernel_params, kernel_type, n_supports, one_class, post_transform, rho,
    support_vectors, **_,
):
    let_expected = lambda: linear_scores(
        similarities(X, support_vectors, kernel_type, kernel_params) if n_supports else X,
        coefficients, rho[:1],
    )
    return post_transformed(
        np.where(let_expected() > 0, 1.0, -1.0) if one_class else let_expected(), post_transform
    )
