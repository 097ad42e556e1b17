# Generated from specs/indexing/Trilu.yaml. Do not edit.
import numpy as np


def Trilu(input, k, upper, **_):
    let_offset = lambda: 0 if k is None else k
    return np.where(
        np.triu(np.ones(input.shape, bool), let_offset())
        if upper
        else np.tril(np.ones(input.shape, bool), let_offset()),
        input, "" if input.dtype == "O" else np.zeros((), input.dtype),
    )
