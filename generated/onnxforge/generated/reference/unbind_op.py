# Generated from specs/fused/Unbind.yaml. Do not edit.
import numpy as np


def Unbind(X, axis, output_count, **_):
    return tuple((np.take(X, index, axis) for index in range(output_count)))
