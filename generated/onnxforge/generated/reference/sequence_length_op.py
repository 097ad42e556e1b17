# Generated from specs/sequence/SequenceLength.yaml. Do not edit.


def SequenceLength(input_sequence, **_):
    return len(input_sequence)
