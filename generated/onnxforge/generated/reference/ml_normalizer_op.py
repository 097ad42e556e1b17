# Generated from specs/ml/Normalizer.yaml. Do not edit.
import numpy as np
from ..library.reference._ml_normalizer_op import unit_rows


def Normalizer(X, norm, **_):
    return unit_rows(X.astype(np.float64), norm)
