# Generated from specs/ml/FeatureVectorizer.yaml. Do not edit.
"""The NumPy reference of FeatureVectorizer."""

from typing import Any

import numpy as np

from ..library.reference._ml_feature_vectorizer_op import fitted_width


def FeatureVectorizer(*, X: Any, inputdimensions: Any, opset: Any, output_count: Any) -> Any:
    return np.hstack(
        [fitted_width(x, n) for x, n in zip(X, inputdimensions or [None] * len(X), strict=True)]
    )
