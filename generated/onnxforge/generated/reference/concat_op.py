# Generated from specs/shape/Concat.yaml. Do not edit.
import numpy as np
from ..library.reference.layout import with_extent


def Concat(inputs, axis, **_):
    let_dim = lambda: 1 if axis is None else axis
    return np.concatenate(with_extent(inputs, let_dim()), let_dim())
