# Generated from specs/ml/FeatureVectorizer.yaml. Do not edit.
import numpy as np
from ..library.reference._ml_feature_vectorizer_op import fitted_width


def FeatureVectorizer(X, inputdimensions, **_):
    return np.hstack(
        [fitted_width(x, n) for x, n in zip(X, inputdimensions or [None] * len(X), strict=True)]
    )
