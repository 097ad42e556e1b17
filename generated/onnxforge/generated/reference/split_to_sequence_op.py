# Generated from specs/sequence/SplitToSequence.yaml. Do not edit.
import numpy as np
from ..library.reference._split_to_sequence_op import pieces_along


def SplitToSequence(input, split, axis, keepdims, **_):
    return pieces_along(
        input, np.array(1) if split is None else split, axis, split is None and (not keepdims)
    )
