# Generated from specs/indexing/Range.yaml. Do not edit.
import math
import numpy as np


def Range(start, limit, delta, **_):
    return (
        np.array(range(start, limit, delta))
        if isinstance(delta, int)
        else start + delta * np.arange(math.ceil((limit - start) / delta))
    )
