# Generated from specs/reduction/CumProd.yaml. Do not edit.
import numpy as np
from ..library.reference.reduction import accumulated


def CumProd(x, axis, exclusive, reverse, **_):
    return accumulated(np.multiply, x, axis, exclusive, reverse)
