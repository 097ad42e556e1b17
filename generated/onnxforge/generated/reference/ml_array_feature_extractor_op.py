# Generated from specs/ml/ArrayFeatureExtractor.yaml. Do not edit.
"""The NumPy reference of ArrayFeatureExtractor."""

from typing import Any

import numpy as np


def ArrayFeatureExtractor(*, X: Any, Y: Any, opset: Any, output_count: Any) -> Any:
    return np.take(np.atleast_2d(X), Y.ravel(), -1)
