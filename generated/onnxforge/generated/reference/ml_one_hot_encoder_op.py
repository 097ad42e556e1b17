# Generated from specs/ml/OneHotEncoder.yaml. Do not edit.
import numpy as np
from ..library.reference.lookup import mapped


def OneHotEncoder(X, cats_int64s, cats_strings, **_):
    let_count = lambda: len(cats_int64s or cats_strings or ())
    return mapped(
        X if X.dtype.kind == "O" else np.trunc(X), cats_int64s or cats_strings, range(let_count()),
        -1,
    )[..., None] == np.arange(let_count())
