# Generated from specs/shape/Squeeze.yaml. Do not edit.
import numpy as np
from ..library.reference.reduction import axes_to_reduce


def Squeeze(data, axes, **_):
    return np.squeeze(data, axes_to_reduce(data, axes, 0) if axes else None)
