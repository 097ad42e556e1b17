# Generated from specs/microsoft/LinearAttentionGate.yaml. Do not edit.
import numpy as np
from ..library.reference.functions import sigmoid


def LinearAttentionGate(a, dt_bias, decay_scale, b, **_):
    return (decay_scale * np.logaddexp(a + dt_bias, 0), None if b is None else sigmoid(b))
