# Generated from specs/reduction/ArgMax.yaml. Do not edit.
import numpy as np
from ..library.reference.reduction import position_of_extreme


def ArgMax(data, axis, keepdims, select_last_index, **_):
    return position_of_extreme(np.argmax, data, axis, keepdims, select_last_index)
