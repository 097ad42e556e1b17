# Generated from specs/ml/LinearRegressor.yaml. Do not edit.
from ..library.reference.scores import linear_scores, post_transformed


def LinearRegressor(X, coefficients, intercepts, post_transform, **_):
    return post_transformed(linear_scores(X, coefficients, intercepts), post_transform)
