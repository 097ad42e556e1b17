# Generated from specs/sequence/SequenceAt.yaml. Do not edit.


def SequenceAt(input_sequence, position, **_):
    return input_sequence[position]
