# Generated from specs/ml/LinearRegressor.yaml. Do not edit.
"""The NumPy reference of LinearRegressor."""

from typing import Any

from ..library.reference.scores import linear_scores, post_transformed


def LinearRegressor(
    *,
    X: Any,
    coefficients: Any,
    intercepts: Any,
    post_transform: Any,
    targets: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return post_transformed(linear_scores(X, coefficients, intercepts), post_transform)
