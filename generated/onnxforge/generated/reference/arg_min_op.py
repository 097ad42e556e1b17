# Generated from specs/reduction/ArgMin.yaml. Do not edit.
import numpy as np
from ..library.reference.reduction import position_of_extreme


def ArgMin(data, axis, keepdims, select_last_index, **_):
    return position_of_extreme(np.argmin, data, axis, keepdims, select_last_index)
