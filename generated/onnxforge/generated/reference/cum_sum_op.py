# Generated from specs/reduction/CumSum.yaml. Do not edit.
import numpy as np
from ..library.reference.reduction import accumulated


def CumSum(x, axis, exclusive, reverse, **_):
    return accumulated(np.add, x, axis, exclusive, reverse)
