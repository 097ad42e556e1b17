# Generated from specs/ml/Imputer.yaml. Do not edit.
import math
import numpy as np


def Imputer(
    X, imputed_value_floats, imputed_value_int64s, replaced_value_float, replaced_value_int64, **_
):
    return (
        np.where(X == replaced_value_int64, imputed_value_int64s, X)
        if X.dtype.kind == "i"
        else np.where(
            np.isnan(X) if math.isnan(replaced_value_float) else X == replaced_value_float,
            imputed_value_floats, X,
        )
    )
