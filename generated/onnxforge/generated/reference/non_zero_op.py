# Generated from specs/indexing/NonZero.yaml. Do not edit.
"""The NumPy reference of NonZero."""

from typing import Any

import numpy as np


def NonZero(*, X: Any, opset: Any, output_count: Any) -> Any:
    return np.argwhere(X.astype(bool)).T
