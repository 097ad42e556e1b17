# Generated from specs/microsoft/BiasSplitGelu.yaml. Do not edit.
import numpy as np
from ..library.reference.functions import gelu


def BiasSplitGelu(X, bias, **_):
    let_halves = lambda: np.split(X + bias, 2, axis=-1)
    return let_halves()[0] * gelu(let_halves()[1])
