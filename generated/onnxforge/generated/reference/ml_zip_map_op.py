# Generated from specs/ml/ZipMap.yaml. Do not edit.
"""The NumPy reference of ZipMap."""

from typing import Any

import numpy as np


def ZipMap(
    *, X: Any, classlabels_int64s: Any, classlabels_strings: Any, opset: Any, output_count: Any
) -> Any:
    return [
        dict(zip(classlabels_strings or classlabels_int64s, row, strict=True))
        for row in np.atleast_2d(X)
    ]
