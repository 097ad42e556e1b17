# Generated from specs/indexing/Tile.yaml. Do not edit.
import numpy as np


def Tile(input, repeats, axis, **_):
    return np.tile(
        input,
        repeats
        if axis is None
        else [repeats[0] if index == axis % input.ndim else 1 for index in range(input.ndim)],
    )
