# Generated from specs/ml/OneHotEncoder.yaml. Do not edit.
"""The NumPy reference of OneHotEncoder."""

from typing import Any

import numpy as np

from ..library.reference.lookup import mapped


def OneHotEncoder(
    *, X: Any, cats_int64s: Any, cats_strings: Any, zeros: Any, opset: Any, output_count: Any
) -> Any:
    return mapped(
        X if X.dtype.kind == "O" else np.trunc(X),
        cats_int64s or cats_strings,
        range(len(cats_int64s or cats_strings or ())),
        -1,
    )[..., None] == np.arange(len(cats_int64s or cats_strings or ()))
