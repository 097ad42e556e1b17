# Generated from specs/fused/CausalMask.yaml. Do not edit.
import numpy as np


def CausalMask(queries, keys, offset, window, **_):
    return np.tri(queries, keys, offset, bool) & ~np.tri(
        queries, keys, offset - (window or queries + offset + 1), bool
    )
