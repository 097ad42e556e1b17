# Generated from specs/sequence/SequenceErase.yaml. Do not edit.
import numpy as np


def SequenceErase(input_sequence, position, **_):
    return [
        input_sequence[i]
        for i in np.delete(np.arange(len(input_sequence)), -1 if position is None else position)
    ]
