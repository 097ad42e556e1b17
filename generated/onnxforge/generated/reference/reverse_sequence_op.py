# Generated from specs/indexing/ReverseSequence.yaml. Do not edit.
from ..library.reference.rearranging import reversed_starts


def ReverseSequence(input, sequence_lens, batch_axis, **_):
    return reversed_starts(input, sequence_lens, batch_axis)
