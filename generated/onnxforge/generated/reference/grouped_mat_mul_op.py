# Generated from specs/linear/GroupedMatMul.yaml. Do not edit.
import numpy as np


def GroupedMatMul(input, weights, group_indices, bias, transB, **_):
    return np.take_along_axis(
        (input @ (weights.swapaxes(1, 2) if transB else weights)).swapaxes(0, 1)
        + (0 if bias is None else bias), group_indices[..., None], 1,
    )
