# Generated from specs/sequence/ConcatFromSequence.yaml. Do not edit.
import numpy as np
from ..library.reference.layout import with_extent


def ConcatFromSequence(input_sequence, axis, new_axis, **_):
    return (
        np.stack(input_sequence, axis)
        if new_axis
        else np.concatenate(with_extent(input_sequence, axis), axis)
    )
